// QProcess starts a child with clone(), sharing memory until the exec, and ThreadSanitizer aborts on that. This takes
// the place of its interceptor, and does the same with fork().

#include <sys/syscall.h>
#include <unistd.h>

extern "C" int clone(int (*run)(void *), void * /*stack*/, int /*flags*/, void *argument, int *processHandle)
{
    const pid_t child = fork();
    if (child == 0)
        _exit(run(argument));
    if (child > 0)
        *processHandle = static_cast<int>(syscall(SYS_pidfd_open, child, 0));
    return child;
}
