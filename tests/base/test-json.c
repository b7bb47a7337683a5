#include "base/json-syntax.h"
#include "base/work.h"
#include "support/mission-helpers.h"

#include <locale.h>
#include <math.h>

static void test_faults_have_cause_and_place(void)
{
    static const char *const cases[][2] = {
        {"", "f.json:1:1: the file is empty"},
        {"{\n  'a': 1,\n}", "f.json:2:9: JSON does not allow a trailing comma"},
        {"[1, 2, ]", "1:6: JSON does not allow a trailing comma"},
        {"{\r\n// why\r\n'a': 1}", "2:1: JSON does not allow comments"},
        {"{'a': 1 /* x */}", "1:9: JSON does not allow comments"},
        {"{'a': [1, 2", "1:12: the file is cut off"},
        {"{'a': 'te", "cut off"},
        {"{'a': tr", "cut off"},
        {"{'a': 1\n 'b': 2}", "2:2: expected a comma or }"},
        {"{a: 1}", "expected a key in double quotes"},
        {"{“a”: 1}", "plain double quotes"},
        {"{'建物':　1}", "1:7: there is an invisible character, U+3000"},
        {"{'a': 0,5}", "decimal point"},
        {"[01]", "expected a number written like"},
        {"[1.]", "expected a number written like"},
        {"[.5]", "expected a number written like"},
        {"{12345678901234567: 1}", "expected a key in double quotes"},
        {"[1,\f2]", "invisible character, U+000C"},
        {"[NaN]", "does not allow NaN"},
        {"[True]", "expected a number, text"},
        {"```json\n{}", "Markdown fence"},
        {"{'a': [0, 1e999]}", "1: a[1]: the number is too large"},
        {"['a\\u0000b']", "does not stand for a character"},
        {"['\\ud800']", "does not stand for a character"},
        {"['C:\\levels']", "write a backslash as"},
        {"['a\nb']", "no closing quote"},
        {"{} {}", "1:4: there is more text"},
        {"{\n<<<<<<< HEAD", "2:1: this is the marker of a merge conflict"},
        {"{'a': {'b': 1,\n'b': 2}}", "f.json:2: a.b: this is a duplicate key"},
        {"{'a':0,'b':0,'c':0,'d':0,'e':0,'f':0,'g':0,'h':0,'i':0,'j':0,'k':0,'l':0,'m':0,'c':0}",
         "c: this is a dup"},
        {"{\n'name': '\x89\xa1\x95\x97'}", "f.json:2: the text is not UTF-8"},
        {"\xff\xfe{", "not UTF-8"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *text = lw_test_json(cases[i][0]);
        g_assert_null(lw_json_parse(text, strlen(text), "f.json", &error));
        lw_test_assert_error(&error, cases[i][1]);
    }
}

static void test_limits(void)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *deep = g_strnfill(100000, '[');
    g_assert_null(lw_json_parse(deep, strlen(deep), "f.json", &error));
    g_assert_error(error, LW_ERROR, LW_ERROR_LIMIT);
    lw_test_assert_error(&error, "nested");

    g_autoptr(GString) many = g_string_new("[");
    for (int i = 0; i < LW_MAX_JSON_VALUES; i++)
        g_string_append_len(many, "0,", 2);
    g_string_append(many, "0]");
    g_assert_null(lw_json_parse(many->str, many->len, "f.json", &error));
    lw_test_assert_error(&error, "values");
}

static void test_writes_what_it_read(void)
{
    g_autofree char *text =
        lw_test_json("{'a\\'\\\\': [1, -0.1, 1e+300, 638412345678901234, 0.30000000000000004], "
                     "'横風': {'t': true, 'n': null, 's': 'x\\n\\u0001😀'}, 'e': {}}\n");
    g_autoptr(LwJson) json = lw_json_parse(text, strlen(text), "f.json", NULL);
    LwJsonWriter writer = {0};
    lw_json_put_node(&writer, NULL, json->root);
    g_autofree char *written = lw_json_finish(&writer);
    g_assert_cmpstr(written, ==, text);
}

/* A file is taken exactly when no fault can be named in it, or the fault is one that only its values show. */
static void test_refuses_just_what_it_can_explain(void)
{
    static const char pieces[] = "{}[],:\"\\u0.-+eE19 \ntx";
    g_autofree char *good =
        lw_test_json("{'a': [0, -1.5e3, 12345678901234567890, true], 'b\\u00e9': {'c': ''}}");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int taken = 0;
    for (int i = 0; i < 20000; i++) {
        g_autofree char *text = g_strdup(good);
        for (int slips = 1 + i % 3; slips > 0; slips--)
            text[g_rand_int_range(random, 0, (int)strlen(good))] =
                pieces[g_rand_int_range(random, 0, sizeof pieces - 1)];
        g_autoptr(GError) error = NULL;
        g_autoptr(LwJson) json = lw_json_parse(text, strlen(text), "f.json", &error);
        bool well_formed = json || error->code == LW_ERROR_INVALID;
        g_assert_cmpint(well_formed, !=, lw_json_find_fault(text, "f.json", NULL));
        taken += json != NULL;
    }
    g_assert_cmpint(taken, >, 100);
}

static void test_a_campaign_holds_the_deepest_mission(void)
{
    for (int lists = LW_MAX_JSON_DEPTH - 1; lists <= LW_MAX_JSON_DEPTH; lists++) {
        g_autofree char *in = g_strnfill((gsize)lists, '['), *out = g_strnfill((gsize)lists, ']');
        g_autofree char *mission = g_strdup_printf("{\"arena\": 0, \"x-deep\": %s%s}", in, out);
        g_autofree char *campaign = g_strdup_printf("{\"missions\": [%s]}", mission);
        g_autoptr(LwJson) alone = lw_json_parse(mission, strlen(mission), "", NULL);
        g_autoptr(LwJson) within = lw_json_parse(campaign, strlen(campaign), "", NULL);
        g_assert_cmpint(alone != NULL, ==, lists < LW_MAX_JSON_DEPTH);
        g_assert_cmpint(within != NULL, ==, lists < LW_MAX_JSON_DEPTH);
    }
}

static void parse_own_number(int index, G_GNUC_UNUSED void *data)
{
    g_autofree char *text = g_strdup_printf(index % 2 ? "[%d.5]" : "[%d.5,]", index);
    g_autoptr(LwJson) json = lw_json_parse(text, strlen(text), "", NULL);
    g_assert_true(index % 2 ? json->root->child->valuedouble == index + 0.5 : !json);
}

static void test_many_threads(void)
{
    lw_work_for_each(&(LwWork){.jobs = 8}, NULL, 4000, parse_own_number, NULL);
}

static int count_significant(const char *digits)
{
    g_autoptr(GString) kept = g_string_new(NULL);
    for (const char *at = digits; *at && *at != 'e'; at++)
        if (g_ascii_isdigit(*at) && (kept->len > 0 || *at != '0'))
            g_string_append_c(kept, *at);
    while (kept->len > 0 && kept->str[kept->len - 1] == '0')
        g_string_truncate(kept, kept->len - 1);
    return (int)kept->len;
}

static void test_floats_are_shortest(void)
{
    g_assert_cmpstr(lw_float_digits(0.42f).text, ==, "0.42");
    g_assert_cmpstr(lw_float_digits(-100).text, ==, "-100");
    g_assert_cmpstr(lw_float_digits(0.025f).text, ==, "0.025");
    g_assert_cmpstr(lw_float_digits(-0.0f).text, ==, "0");
    g_assert_cmpstr(lw_float_digits(9.600025f).text, ==, "9.600025");
    g_assert_cmpfloat(lw_float_decimal(7.15f), ==, 7.15);

    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 50000; i++) {
        float value = ldexpf((float)g_rand_double_range(random, -1, 1), g_rand_int_range(random, -30, 30));
        LwDigits digits = lw_float_digits(value);
        g_assert_cmpfloat((float)g_ascii_strtod(digits.text, NULL), ==, value);
        int count = count_significant(digits.text);
        g_autofree char *shorter = g_strdup_printf("%.*g", count - 1, value);
        g_assert_true(count == 1 || (float)g_ascii_strtod(shorter, NULL) != value);
    }
}

static void test_typed_numbers(void)
{
    static const char *const halves[] = {"0.5", "0,5", " .5 ", "5e-1", "+0.5", "０．５"};
    static const char *const others[] = {"", "half", "1,2,3", "nan", "inf", "0x10", "1e999", "1 2"};
    double value = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(halves); i++) {
        value = 0;
        g_assert_true(lw_number_parse(halves[i], &value));
        g_assert_cmpfloat(value, ==, 0.5);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++)
        g_assert_false(lw_number_parse(others[i], &value));
}

/* Pashto's decimal mark is two bytes long, which cJSON left to itself gets wrong. */
static void test_any_locale(const void *name)
{
    g_autoptr(LwMission) mission =
        lw_test_mission(LW_TEST_WITH("'rules': {'tow_speed': 3.25}, 'x-tiny': 1.5e-9"));
    g_autofree char *plain = lw_mission_to_json(mission);
    g_autofree char *path = lw_test_path(name);
    const char *command[] = {"localedef", "-i", name, "-f", "UTF-8", path, NULL};
    g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                 NULL, NULL, NULL, NULL);
    g_setenv("LOCPATH", lw_test_folder(), true);
    if (!setlocale(LC_NUMERIC, name)) {
        g_test_skip("the locales package is not installed");
        return;
    }
    g_assert_cmpstr(localeconv()->decimal_point, !=, ".");
    g_autoptr(LwMission) reopened = lw_test_reopen(mission);
    g_autofree char *local = lw_mission_to_json(reopened);
    g_assert_cmpstr(local, ==, plain);
    test_many_threads();
    setlocale(LC_NUMERIC, "C");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/json/faults-have-cause-and-place", test_faults_have_cause_and_place);
    g_test_add_func("/json/limits", test_limits);
    g_test_add_func("/json/writes-what-it-read", test_writes_what_it_read);
    g_test_add_func("/json/refuses-just-what-it-can-explain", test_refuses_just_what_it_can_explain);
    g_test_add_func("/json/a-campaign-holds-the-deepest-mission", test_a_campaign_holds_the_deepest_mission);
    g_test_add_func("/json/many-threads", test_many_threads);
    g_test_add_func("/json/floats-are-shortest", test_floats_are_shortest);
    g_test_add_func("/json/typed-numbers", test_typed_numbers);
    g_test_add_data_func("/json/german-locale", "de_DE", test_any_locale);
    g_test_add_data_func("/json/pashto-locale", "ps_AF", test_any_locale);
    return g_test_run();
}
