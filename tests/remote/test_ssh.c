/* A real sshd with the documented settings, on a loopback port of the test's own. */
#include <arpa/inet.h>
#include <criterion/criterion.h>
#include <poll.h>
#include <pwd.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "savethedog/base/memory.h"
#include "support/shell.h"
#include "support/side_by_side.h"
#include "support/yard.h"

static int listener;
static int port;
static pid_t server;

static void set_up(void)
{
    const char *folder = scratch_folder();
    if (geteuid() == 0)
        mkdir("/run/sshd", 0755); /* as root, sshd insists on it, and only its service makes it */
    struct outcome made = shell(
        "ssh-keygen -q -t ed25519 -N '' -f host && ssh-keygen -q -t ed25519 -N '' -f guest &&"
        "{ printf '%%s\\n' 'HostKey %s/host' 'AuthorizedKeysFile %s/guest.pub' 'StrictModes no' "
        "    'UsePAM no' 'SetEnv XDG_STATE_HOME=%s/state';"
        "  sed -n '/^Match User/,/^```/p' '" SOURCE_ROOT "/docs/ssh.md' | sed -e '$d' "
        "    -e 's/User dog/User %s/' -e 's|/usr/local/bin/savethedog|" GAME " --fps 15|';"
        "} >sshd_config && grep -q 'ForceCommand.*--kiosk' sshd_config",
        folder, folder, folder, getpwuid(geteuid())->pw_name);
    cr_assert_eq(made.status, 0, "%s", made.err);

    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    cr_assert(bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, 1) == 0 &&
              getsockname(listener, (struct sockaddr *)&address, &size) == 0);
    port = ntohs(address.sin_port);
}

static void tear_down(void)
{
    if (server > 0 && kill(server, SIGTERM) == 0)
        waitpid(server, NULL, 0);
}

TestSuite(ssh, .init = set_up, .fini = tear_down);

/*
 * sshd wants its pty to be in the group tty. Some containers give it to the user's own group
 * instead, which only root can change; there a user namespace makes that group look like tty.
 */
static const char *wrapper_for(const struct pty *any)
{
    struct stat device;
    bool own_group = stat(ptsname(any->master), &device) == 0 && device.st_gid == getegid();
    return own_group && geteuid() != 0 ? "unshare --map-user=$(id -u) --map-group=tty" : "";
}

/* sshd is handed the connection, as inetd would: no port to race for, and no daemon left over. */
static struct pty *visit(const char *options, const char *command)
{
    struct pty *guest = pty_start(keep_until_exit(memory_printf(
        "ssh -F none -p %d -i guest -o IdentitiesOnly=yes -o IdentityAgent=none -o BatchMode=yes "
        "-o StrictHostKeyChecking=no -o UserKnownHostsFile=known %s 127.0.0.1 %s",
        port, options, command)));
    cr_assert_eq(poll(&(struct pollfd){listener, POLLIN, 0}, 1, 40000), 1);
    int connection = accept(listener, NULL, NULL);
    const char *command_line = keep_until_exit(
        memory_printf("exec %s /usr/sbin/sshd -i -f sshd_config -E log", wrapper_for(guest)));
    server = fork();
    if (server == 0) {
        dup2(connection, STDIN_FILENO);
        dup2(connection, STDOUT_FILENO);
        execl("/bin/sh", "sh", "-c", command_line, NULL);
        _exit(127);
    }
    close(connection);
    return guest;
}

Test(ssh, a_guest_wins_a_level_whatever_command_was_asked_for)
{
    struct pty *guest =
        visit("-t", keep_until_exit(memory_printf("touch %s/ran", scratch_folder())));
    cr_assert(pty_click_on(guest, "Play"), "%s", scratch_read("log"));
    cr_assert(pty_shows(guest, "draw a line"));
    pty_drag(guest, YARD_SHELTER);
    pty_type(guest, "f");
    cr_assert(pty_shows(guest, "SAVED"));
    cr_assert_eq(pty_quit(guest), 0);
    cr_assert(pty_is_restored(guest));
    cr_assert(access("ran", F_OK) != 0 && access("state", F_OK) != 0);
}

Test(ssh, the_game_ends_when_the_link_drops)
{
    struct pty *guest = visit("", "");
    cr_assert(pty_shows(guest, "Play"), "%s", scratch_read("log"));
    pid_t game = server;
    for (pid_t child = server; child != 0;) {
        game = child;
        child = (pid_t)strtol(shell("cat /proc/%d/task/%d/children", game, game).out, NULL, 10);
    }
    cr_assert_str_eq(shell("cat /proc/%d/comm", game).out, "savethedog\n");
    kill(guest->pid, SIGKILL);
    for (int tries = 0; shell("test -e /proc/%d/exe", game).status == 0; tries++) {
        cr_assert_lt(tries, 400);
        usleep(100000);
    }
}

Test(ssh, forwarding_is_off)
{
    struct pty *guest = visit(keep_until_exit(memory_printf("-W 127.0.0.1:%d", port)), "");
    cr_assert(pty_shows(guest, "administratively prohibited"));
    cr_assert_eq(pty_exit_status(guest), 255);
}
