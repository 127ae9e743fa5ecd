$| = 1;
while (<STDIN>) {
    print "name Four\n" if /^hello/;
    print "4\n" if /^turn/;
}
