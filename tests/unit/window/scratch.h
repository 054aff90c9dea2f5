/* scratch.h: a folder for one test's files, as cmocka's setup and teardown. The test's *state is its path. */
#pragma once

int scratch_create(void **state);
int scratch_remove(void **state);

#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_create, scratch_remove)
