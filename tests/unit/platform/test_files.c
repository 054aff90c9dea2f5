#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/files.h"
#include "platform/system.h"
#include "tests/unit/check.h"

static Error error;

static void assert_holds(const char *path, const char *text)
{
    Buffer bytes = {};
    assert_true(file_read(path, strlen(text), &bytes, &error));
    assert_string_equal(buffer_text(&bytes), text);
    buffer_free(&bytes);
}

TEST(a_file_reads_back_up_to_the_limit)
{
    assert_true(folder_create("a/迷宫/c/", &error) && folder_create("a/迷宫", &error));
    assert_true(file_replace("a/迷宫/c/f", "four", 4, &error));
    assert_holds("a/迷宫/c/f", "four");
    Buffer bytes = {};
    assert_false(file_read("a/迷宫/c/f", 3, &bytes, &error));
    assert_contains(error.text, "limit of 3 bytes");
    assert_false(file_read("/dev/zero", 200000, &bytes, &error));
    assert_int_equal(bytes.length, 0);
    assert_false(file_read("a", 9, &bytes, &error));
    assert_string_equal(error.text, "cannot read a: it is a folder");
    assert_false(folder_create("a/迷宫/c/f", &error));
    buffer_free(&bytes);
}

TEST(a_failed_write_leaves_the_old_file_and_no_litter)
{
    assert_true(folder_create("full", &error) && file_replace("full/f", "old", 3, &error));
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, before.rlim_max});
    bool written = file_replace("full/f", "much too new", 12, &error);
    setrlimit(RLIMIT_FSIZE, &before);
    assert_false(written);
    assert_contains(error.text, "cannot write full/f");
    assert_holds("full/f", "old");
    assert_true(unlink("full/f") == 0 && rmdir("full") == 0);
}

TEST(replacing_keeps_links_permissions_and_devices)
{
    assert_true(file_replace("target", "old", 3, &error));
    assert_true(chmod("target", 0640) == 0 && symlink("target", "link") == 0);
    assert_true(file_replace("link", "new", 3, &error));
    assert_holds("target", "new");
    struct stat status;
    assert_true(stat("target", &status) == 0 && (status.st_mode & 0777) == 0640);
    assert_false(file_replace("/dev/full", "x", 1, &error));
    assert_contains(error.text, "no space");
}

TEST(folders_follow_xdg_but_ignore_a_relative_one)
{
    char path[PATH_SIZE];
    setenv("HOME", "/home/ada", true);
    setenv("XDG_DATA_HOME", "/data", true);
    setenv("XDG_CONFIG_HOME", "relative", true);
    system_data_dir(path);
    assert_string_equal(path, "/data/mazerace");
    system_config_dir(path);
    assert_string_equal(path, "/home/ada/.config/mazerace");
}

TEST(a_path_that_is_too_long_is_refused)
{
    char path[PATH_SIZE] = "";
    memset(path, 'a', PATH_SIZE - 3);
    assert_true(path_join(path, path, "b", &error));
    assert_false(path_join(path, path, "b", &error));
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    return remove(path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_reads_back_up_to_the_limit),
        cmocka_unit_test(a_failed_write_leaves_the_old_file_and_no_litter),
        cmocka_unit_test(replacing_keeps_links_permissions_and_devices),
        cmocka_unit_test(folders_follow_xdg_but_ignore_a_relative_one),
        cmocka_unit_test(a_path_that_is_too_long_is_refused),
    };
    char folder[] = "/tmp/mazerace-files-XXXXXX";
    if (!mkdtemp(folder) || chdir(folder) != 0)
        return EXIT_FAILURE;
    int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    return failures;
}
