import sys

opened = 0
for line in sys.stdin:
    verb, *words = line.split()
    if verb == "hello":
        print("name Ana's sweeper", flush=True)
    elif verb == "start":
        width = int(words[0])
    elif verb == "turn":
        print("open", opened % width, opened // width, flush=True)
        opened += 1
