// Runs one of several programs that were built together. variants.hpp tells how it is chosen.
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

extern int (*lampjudge_mains[])(int, char**);

int main(int count, char** arguments) {
  char choice[11] = "";
  if (read(0, choice, 10) != 10) return 1;
  const long time = strtol(choice + 5, NULL, 10);
  const struct itimerval limit = {{0, 0}, {time / 1000, time % 1000 * 1000}};
  setitimer(ITIMER_PROF, &limit, NULL);
  lampjudge_mains[strtol(choice, NULL, 10)](count, arguments);
  return 0;
}
