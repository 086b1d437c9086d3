/* A real sshd with the documented settings, on a loopback port of the test's own. */
#include <arpa/inet.h>
#include <criterion/criterion.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "savethedog/base/memory.h"
#include "support/shell.h"
#include "support/side_by_side.h"
#include "support/yard.h"

#define PASSWORD "woof"
#define PASSWORD_HASH "$5$dog$jLAN0HHrkVJQOaNyyMaFtBtuI0aj71PBF7PFJppshY3"

static int listener;
static int port;
static pid_t server;

/* As root, sshd would need an account and a folder that only installing it makes. */
enum { NOBODY = 65534 };

static uid_t server_user(void)
{
    return geteuid() == 0 ? NOBODY : geteuid();
}

static gid_t server_group(void)
{
    return geteuid() == 0 ? NOBODY : getegid();
}

/* The programs are copied, since the build folder may be one that only root can enter. */
static void set_up(int block)
{
    cr_assert_eq(access(SSHD_FOLDER "/usr/sbin/sshd", X_OK), 0,
                 "run tests/remote/unpack_sshd " SSHD_FOLDER " to see why there is no sshd");
    scratch_write("set-up",
                  "cp -R '" SSHD_FOLDER "/usr' '" GAME "' .\n"
                  "ssh-keygen -q -t ed25519 -N '' -f host\n"
                  "ssh-keygen -q -t ed25519 -N '' -f guest\n"
                  "ssh-keygen -q -t ecdsa -N '' -f friend\n"
                  "ssh-keygen -q -t ed25519 -N '' -f stranger\n"
                  "cat guest.pub friend.pub >listed\n"
                  "echo 'dog:" PASSWORD_HASH "':$1::$PWD:/bin/sh >passwd\n"
                  "exec >sshd_config\n"
                  "echo HostKey $PWD/host\n"
                  "echo AuthorizedKeysFile $PWD/listed\n"
                  "echo SetEnv XDG_STATE_HOME=$PWD/state\n"
                  "printf '%s\\n' 'StrictModes no' 'UsePAM no' 'X11Forwarding yes'\n"
                  "for part in session auth; do\n" /* newer versions come in several programs */
                  "  program=$PWD/usr/lib/openssh/sshd-$part\n"
                  "  [ ! -f $program ] || echo Sshd${part}Path $program\n"
                  "done\n"
                  "awk -v n=$2 '/^```/ {on = 0} /^Match User/ {on = --n == 0} on' \\\n"
                  "  '" SOURCE_ROOT "/docs/ssh.md' |\n"
                  "  sed -e \"s|/home/dog|$PWD|\" \\\n"
                  "    -e \"s|/usr/local/bin/savethedog|$PWD/savethedog --fps 15|\"\n"
                  "grep -q 'ForceCommand.*--kiosk' sshd_config\n"
                  "chown -R $1 .\n");
    struct outcome made = shell("sh -e set-up %u:%u %d", server_user(), server_group(), block);
    cr_assert_eq(made.status, 0, "%s", made.err);

    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    cr_assert(bind(listener, (struct sockaddr *)&address, size) == 0);
    cr_assert(listen(listener, 1) == 0);
    cr_assert(getsockname(listener, (struct sockaddr *)&address, &size) == 0);
    port = ntohs(address.sin_port);
}

static void tear_down(void)
{
    if (server > 0 && kill(server, SIGTERM) == 0)
        waitpid(server, NULL, 0);
}

static void set_up_listed_keys(void)
{
    set_up(1);
}

static void set_up_any_key(void)
{
    set_up(2);
}

TestSuite(ssh, .init = set_up_listed_keys, .fini = tear_down);
TestSuite(ssh_any_key, .init = set_up_any_key, .fini = tear_down);

/* nss_wrapper shows sshd the account `dog`, which this machine does not have. */
static const char *sshd_command(const char *options)
{
    const char *as_nobody = "setpriv --reuid=$user --regid=$user --clear-groups";
    return keep_until_exit(memory_printf(
        "user=%d; exec %s env LD_PRELOAD=libnss_wrapper.so NSS_WRAPPER_PASSWD=$PWD/passwd "
        "NSS_WRAPPER_GROUP=$PWD/group $PWD/usr/sbin/sshd -f sshd_config %s",
        NOBODY, geteuid() == 0 ? as_nobody : "", options));
}

/* sshd wants its pty to be in the group tty, where some containers give it to its maker's group. */
static void write_groups(const struct pty *any)
{
    struct stat device;
    cr_assert_eq(stat(ptsname(any->master), &device), 0);
    gid_t tty = device.st_gid == getegid() ? server_group() : device.st_gid;
    shell("echo tty:x:%u: >group && chmod a+r group", tty);
}

/* sshd is handed the connection, as inetd would: no port to race for, and no daemon left over. */
static struct pty *visit_with(const char *key, const char *options, const char *command)
{
    tear_down();
    struct pty *guest = pty_start(keep_until_exit(
        memory_printf("ssh -F none -p %d -i %s -o IdentitiesOnly=yes -o IdentityAgent=none "
                      "-o StrictHostKeyChecking=no -o UserKnownHostsFile=known %s dog@127.0.0.1 %s",
                      port, key, options, command)));
    cr_assert_eq(poll(&(struct pollfd){listener, POLLIN, 0}, 1, 40000), 1);
    int connection = accept(listener, NULL, NULL);
    write_groups(guest);
    const char *command_line = sshd_command("-i -E log");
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

static struct pty *visit(const char *options, const char *command)
{
    return visit_with("guest", options, command);
}

static struct pty *win_first_level(struct pty *guest, const char *cells)
{
    cr_assert(pty_click_on(guest, "Play"), "%s", scratch_read("log"));
    cr_assert(pty_shows(guest, "draw a line"));
    pty_drag(guest, cells);
    pty_type(guest, "f");
    cr_assert(pty_shows(guest, "SAVED"));
    return guest;
}

Test(ssh, a_guest_wins_a_level_whatever_command_was_asked_for)
{
    struct pty *guest =
        visit("-t", keep_until_exit(memory_printf("touch %s/ran", scratch_folder())));
    win_first_level(guest, YARD_SHELTER);
    cr_assert_eq(pty_quit(guest), 0);
    cr_assert(pty_is_restored(guest));
    cr_assert(access("ran", F_OK) != 0);
    cr_assert(access("state", F_OK) != 0);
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
    for (int tries = 0; shell("grep -q '^State:.[^Z]' /proc/%d/status", game).status == 0;
         tries++) {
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

Test(ssh, x11_and_agent_forwarding_are_off_by_name)
{
    struct outcome settings =
        shell("touch group; %s", sshd_command("-T -C user=dog,host=h,addr=127.0.0.1"));
    cr_expect_not_null(strstr(settings.out, "x11forwarding no"), "%s", settings.err);
    cr_expect_not_null(strstr(settings.out, "allowagentforwarding no"));
}

Test(ssh, a_command_without_a_terminal_is_not_run_either)
{
    struct pty *guest = visit("", "touch ran");
    cr_assert(pty_shows(guest, "terminal"), "%s", scratch_read("log"));
    cr_assert_eq(pty_exit_status(guest), 2);
    cr_assert_neq(access("ran", F_OK), 0);
}

/* The first one's link drops as soon as the win shows. */
static void two_keys_are_two_guests(const char *first, const char *second)
{
    struct pty *guest = win_first_level(visit_with(first, "", ""), YARD_SHELTER);
    kill(guest->pid, SIGKILL);
    guest = win_first_level(visit_with(second, "", ""), "30,22 30,15 51,15 51,22");
    cr_assert(pty_shows(guest, "2nd of 2 guests"));
    cr_assert_eq(pty_quit(guest), 0);

    guest = visit_with(first, "", "");
    cr_assert(pty_click_on(guest, "Play"));
    cr_assert(pty_shows(guest, " 2 "), "the first level is won, so the second comes");
    cr_assert(pty_shows(guest, "draw a line"));
    cr_assert_null(strstr(pty_screen(guest), "First shelter"));
    cr_assert_eq(pty_quit(guest), 0);
    cr_assert_eq(shell("cut -d' ' -f2 *.pub | grep -rqFf - guests").status, 1, "keys are not kept");
}

Test(ssh, listed_keys_are_remembered_after_a_dropped_link)
{
    two_keys_are_two_guests("guest", "friend");
}

Test(ssh, a_key_that_is_not_listed_is_refused)
{
    struct pty *guest = visit_with("stranger", "", "");
    cr_assert(pty_shows(guest, "Permission denied"));
    cr_assert_eq(pty_exit_status(guest), 255);
}

Test(ssh_any_key, is_admitted_and_remembered)
{
    shell(": >listed");
    two_keys_are_two_guests("stranger", "friend");
}

Test(ssh_any_key, or_none_with_the_password)
{
    struct pty *guest = visit("-o PubkeyAuthentication=no", "");
    cr_assert(pty_shows(guest, "password:"), "%s", scratch_read("log"));
    pty_type(guest, PASSWORD "\r");
    cr_assert(pty_shows(guest, "without an SSH key"), "%s", scratch_read("log"));
    cr_assert_eq(pty_quit(win_first_level(guest, YARD_SHELTER)), 0);
    cr_assert_str_eq(shell("ls guests").out, "seats\n");
}
