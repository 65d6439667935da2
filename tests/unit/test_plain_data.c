// The JSON writer, and the rows of a scene's parameters.
#include "check.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/arena.h"
#include "base/json.h"
#include "scenes/param.h"

static const char SAMPLE[] = "{\"a\":[1,-0.5],\"b\":{},\"c\":[true,{\"d\":false}],\"e\":\"word\"}";

static void write_sample(json *out) {
    json_open(out, NULL, '{');
    json_numbers(out, "a", (float[]){1, -0.5F}, 2);
    json_open(out, "b", '{');
    json_close(out, '}');
    json_open(out, "c", '[');
    json_bool(out, NULL, true);
    json_open(out, NULL, '{');
    json_bool(out, "d", false);
    json_close(out, '}');
    json_close(out, ']');
    json_word(out, "e", "word");
    json_close(out, '}');
}

TEST(json_is_whole_or_says_that_it_overflowed) {
    for (int capacity = 1; capacity <= (int)sizeof SAMPLE; capacity++) {
        char *text = malloc((size_t)capacity);
        json out = {text, capacity};
        write_sample(&out);
        assert_int_equal(out.overflowed, capacity < (int)sizeof SAMPLE);
        assert_int_equal(strlen(text), capacity - 1);
        assert_memory_equal(text, SAMPLE, (size_t)capacity - 1);
        free(text);
    }
}

TEST(numbers_are_short_and_read_back_to_four_decimals) {
    const struct {
        double value;
        const char *text;
    } cases[] = {{0, "0"},           {-0.00004, "0"},    {0.99996, "1"},          {100, "100"},
                 {0.0012, "0.0012"}, {-10.05, "-10.05"}, {1e12, "1000000000000"}, {2e12, "null"},
                 {NAN, "null"},      {-INFINITY, "null"}};
    char text[32];
    for (int i = 0; i < COUNT_OF(cases); i++) {
        json_number(&(json){text, sizeof text}, NULL, cases[i].value);
        assert_string_equal(text, cases[i].text);
    }
    for (uint32_t i = 0; i < 5000; i++) {
        double value = random_between(i, -1, 1) * pow(10, i % 10);
        json_number(&(json){text, sizeof text}, NULL, value);
        assert_near(strtod(text, NULL), value, 0.000051);
    }
}

TEST(a_parameter_is_clamped_and_whole_steps_are_rounded) {
    struct settings {
        float number;
        int whole;
    } settings = {0};
    const size_t whole = offsetof(struct settings, whole);
    const param rows[] = {{"fine", PARAM_NUMBER, 0, 0, -1, 2, 0.01F},
                          {"mode", PARAM_NUMBER, 0, 0, 0, 2, 1},
                          {"switch", PARAM_SWITCH, whole, 0, 0, 1, 1},
                          {"choice", PARAM_CHOICE, whole, 0, 0, 0, 1, "a bb c d"},
                          {"color", PARAM_COLOR, whole, 0, 0, 0xffffff, 1}};
    const double cases[][3] = {
        {0, 0.125, 0.125}, {0, -INFINITY, -1}, {0, 9, 2},     {1, 1.5, 2}, {1, 0.4, 0},
        {2, 7, 1},         {3, 2, 2},          {3, 1e300, 3}, {3, -1, 0},  {4, 0xfffffd, 0xfffffd}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const param *row = &rows[(int)cases[i][0]];
        assert_true(param_store(row, &settings, cases[i][1]));
        assert_false(param_store(row, &settings, NAN));
        assert_near(param_load(row, &settings), cases[i][2], 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_is_whole_or_says_that_it_overflowed),
        cmocka_unit_test(numbers_are_short_and_read_back_to_four_decimals),
        cmocka_unit_test(a_parameter_is_clamped_and_whole_steps_are_rounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
