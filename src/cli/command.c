#include "command.h"

#include <popt.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "savethedog/base/memory.h"
#include "savethedog/base/text.h"

enum { MOST_OPTIONS = 32 };

enum status report_error(const char *source, const struct error *error)
{
    char text[5000];
    error_describe(error, source, text, sizeof text);
    fprintf(stderr, "%s\n", text);
    return STATUS_BAD_INPUT;
}

enum status report_usage(const char *format, ...)
{
    struct error error = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.message, sizeof error.message, format, arguments);
    va_end(arguments);
    return report_error("savethedog", &error);
}

const char *call_option(const struct call *call, const char *name)
{
    for (size_t i = call->option_count; i-- > 0;)
        if (strcmp(call->options[i].name, name) == 0)
            return call->options[i].value != NULL ? call->options[i].value : "";
    return NULL;
}

bool call_number(const struct call *call, const struct level_number *number, double *value)
{
    const char *text = call_option(call, number->key + strlen("--"));
    struct error error;
    if (text == NULL || level_number_parse(number, text, value, &error))
        return true;
    report_error("savethedog", &error);
    return false;
}

/* An option's popt value is its row plus one. The table must start zeroed. */
static void fill_table(const struct command *command, struct poptOption *table)
{
    int rows = 0;
    for (size_t list = 0; list < COMMAND_MOST_OPTION_LISTS; list++)
        for (const struct command_option *option = command->options[list];
             option != NULL && option->name != NULL; option++, rows++)
            table[rows] = (struct poptOption){
                option->name, option->letter, option->value ? POPT_ARG_STRING : POPT_ARG_NONE,
                NULL,         rows + 1,       option->help,
                option->value};
    table[rows] =
        (struct poptOption){"help", 'h', POPT_ARG_NONE, NULL, rows + 1, "Show this help", NULL};
}

static enum status refuse_option(const struct command *command, poptContext context, int problem,
                                 const struct poptOption *table)
{
    const char *word = poptBadOption(context, POPT_BADOPTION_NOALIAS);
    if (problem != POPT_ERROR_BADOPT)
        return report_usage("%.60s: %s", word, poptStrerror(problem));
    struct text_guess guess = {.typed = word + strspn(word, "-")};
    for (; table->longName != NULL; table++)
        text_guess_offer(&guess, table->longName);
    return report_usage("%s has no option '%.60s'; did you mean --%s?", command->name, word,
                        guess.best);
}

static enum status run_parsed(const struct command *command, poptContext context, struct call *call)
{
    if (call_option(call, "help") != NULL) {
        char *usage = memory_printf("%s %s%s[OPTION...]\n%s.\n", command->name, command->arguments,
                                    command->arguments[0] != '\0' ? " " : "", command->summary);
        poptSetOtherOptionHelp(context, usage);
        poptPrintHelp(context, stdout, 0);
        free(usage);
        return STATUS_DONE;
    }
    call->arguments = poptGetArgs(context);
    while (call->arguments != NULL && call->arguments[call->argument_count] != NULL)
        call->argument_count++;
    if (call->argument_count < command->least_arguments)
        return report_usage("%s needs %s; see 'savethedog %s --help'", command->name,
                            command->arguments, command->name);
    if (call->argument_count > command->most_arguments)
        return report_usage("unexpected '%.60s'; see 'savethedog %s --help'",
                            call->arguments[command->most_arguments], command->name);
    return command->run(call);
}

enum status command_run(const struct command *command, int argc, const char **argv)
{
    struct poptOption table[MOST_OPTIONS] = {0};
    fill_table(command, table);
    poptContext context = poptGetContext(NULL, argc, argv, table, POPT_CONTEXT_NO_EXEC);
    struct call call = {0};
    size_t capacity = 0;
    int found;
    while ((found = poptGetNextOpt(context)) > 0) {
        call.options =
            memory_reserve(call.options, &capacity, call.option_count + 1, sizeof *call.options);
        call.options[call.option_count++] =
            (struct given_option){table[found - 1].longName, poptGetOptArg(context)};
    }
    enum status status = found == -1 ? run_parsed(command, context, &call)
                                     : refuse_option(command, context, found, table);
    for (size_t i = 0; i < call.option_count; i++)
        free(call.options[i].value);
    free(call.options);
    poptFreeContext(context);
    return status;
}
