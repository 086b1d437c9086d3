#include "savethedog/stage/give_code.h"

#include <stdlib.h>
#include <string.h>

#include "savethedog/base/memory.h"
#include "savethedog/share/code.h"
#include "savethedog/ui/screen.h"

enum { MOST_ROWS_SHOWN = 4, NOTICE_MARGINS = 2, MOST_CHARACTERS_SHOWN = 400 };

static void show(struct app *app, const char *code)
{
    static const char news[] = "Code copied, if your terminal allows; also printed when you quit.";
    int room = MOST_ROWS_SHOWN * (app_area(app).columns - NOTICE_MARGINS);
    if ((int)strlen(code) <= int_min(room, MOST_CHARACTERS_SHOWN))
        app_notify(app, "%s\n%s", news, code);
    else
        app_notify(app, "%s\nIt has %zu characters.", news, strlen(code));
}

void give_code(struct app *app, const struct level *level, const struct attempt *attempt)
{
    struct error error;
    char *code = code_write(level, attempt, &error);
    if (code == NULL) {
        app_notify(app, "No code: %s.", error.message);
        return;
    }
    app_copy(app, code);
    show(app, code);
    char *farewell = attempt != NULL
                         ? memory_printf("%s, won with %.0f ink. To try to beat it:\n"
                                         "savethedog play %s",
                                         level->name, attempt->result.ink, code)
                         : memory_printf("%s. To play it:\nsavethedog play %s", level->name, code);
    app_set_farewell(app, farewell);
    free(farewell);
    free(code);
}
