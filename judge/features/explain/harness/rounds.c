// Stops a program whose loops are counted, and reports the counts as busy_loop.cpp reads them.
#include <signal.h>
#include <stdio.h>
#include <sys/time.h>
#include <unistd.h>

enum { lines = 32770 };
volatile long lampjudge_rounds[lines];

static void report(int signal_number) {
  static int reports;
  (void)signal_number;
  for (int line = 0; line < lines; ++line) {
    if (lampjudge_rounds[line] > 0) {
      // NOLINTNEXTLINE(bugprone-signal-handler): it shares no buffer with the program's streams.
      dprintf(2, "\nlampjudge-rounds %d %d %ld\n", reports, line, lampjudge_rounds[line]);
    }
  }
  if (++reports == 2) _exit(0);
}

__attribute__((constructor)) static void start_timer(void) {
  const struct itimerval half = {{0, HALF_TIME_MS * 1000}, {0, HALF_TIME_MS * 1000}};
  signal(SIGPROF, report);
  setitimer(ITIMER_PROF, &half, NULL);
}
