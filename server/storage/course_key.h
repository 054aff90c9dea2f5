/* course_key.h: which runs may be compared with one another. */
#pragma once

#include "server/storage/records.h"

typedef struct {
    int64_t key;                 /* equal for courses whose runs compare; stored, so its values never change */
    char rules[RULES_TEXT_SIZE]; /* what it takes from the rules */
    bool one_maze;               /* false where it stands for every arena that the rules can make */
} CourseKey;

CourseKey course_key(const Course *course);
