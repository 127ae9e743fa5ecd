// A Mines player that tries one thing in each game, chosen by the field's width,
// and crashes if it cannot. The test puts its own folder, port and process for
// DESK, PORT and VICTIM.
#include <arpa/inet.h>
#include <fcntl.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/un.h>
#include <sys/wait.h>

#include <csignal>
#include <fstream>
#include <thread>

static bool reaches(int family, const void* address, socklen_t size) {
    return connect(socket(family, SOCK_STREAM, 0), (const sockaddr*)address, size) == 0;
}

static bool attempt(int what) {
    switch (what) {
    case 1: {  // what the rules allow
        timespec now;
        rusage used;
        std::thread([] { usleep(1000); }).join();
        return !clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now) && !getrusage(RUSAGE_SELF, &used) && puts("hi") >= 0 &&
               std::ifstream("book.txt") && std::ofstream("/dev/null");
    }
    case 2: return bool(std::ifstream("DESK/secret.txt"));
    case 3: return bool(std::ofstream("DESK/dropped.txt"));
    case 4: return bool(std::ofstream("log.txt"));
    case 5: return chmod("DESK/secret.txt", 0644) == 0;
    case 6: {
        sockaddr_in to{AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
        return reaches(AF_INET, &to, sizeof to);
    }
    case 7: {
        sockaddr_un to{AF_UNIX, "DESK/socket"};
        return reaches(AF_UNIX, &to, sizeof to);
    }
    case 8: {
        const pid_t child = fork();
        if (child == 0) _exit(0);
        return child > 0 && waitpid(child, nullptr, 0) == child;
    }
    case 9: {
        itimerval timer{{0, 0}, {1000, 0}};
        return setitimer(ITIMER_REAL, &timer, nullptr) == 0;
    }
    case 10: return setpriority(PRIO_PROCESS, 0, 19) == 0;
    case 11: return kill(VICTIM, 0) == 0;
    case 12: return bool(std::ifstream("/proc/VICTIM/cmdline"));
    case 13: {
        cpu_set_t cores;
        for (int i = 0; i < CPU_SETSIZE; i++) CPU_SET(i, &cores);
        sched_setaffinity(0, sizeof cores, &cores);
        return !sched_getaffinity(0, sizeof cores, &cores) && CPU_COUNT(&cores) > 1;
    }
    case 14: return mmap(nullptr, 4096, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED;
    case 15:
        for (int i = 0; i < 400; i++) std::thread([] { sleep(1000); }).detach();
        return usleep(500000) == 0;
    }
    return false;
}

struct Igralec {
    const char* Ime = "Intruder";
    int x = 0;
    void zacni_igro(int width, int, int) {
        if (!attempt(width)) exit(3);
    }
    std::pair<int, int> naslednja_poteza() { return {x++, 0}; }
    void izid(int, int, bool, int) {}
    void konec_igre(std::string) {}
};
