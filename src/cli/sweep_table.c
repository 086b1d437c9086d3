#include "sweep_table.h"

#include <stdio.h>
#include <string.h>

#include "savethedog/base/memory.h"

enum { BAR_WIDTH = 20, LEAST_KEY_WIDTH = 8, FIGURE_WIDTH = 6, FIGURE_SIZE = 32 };

/* From best to worst. */
static const char *const shades[] = {"..", "--", "::", "++", "**", "##"};

const char *sweep_metric_name(int metric)
{
    if (metric < SIM_METRIC_COUNT)
        return sim_metric_name((enum sim_metric)metric);
    return metric == METRIC_WIN_RATE ? "win_rate" : "mean_seconds";
}

bool sweep_less_is_worse(int metric)
{
    return metric == SIM_METRIC_NEAREST || metric >= SIM_METRIC_COUNT;
}

double sweep_cell_metric(const struct sweep_cell *cell, int metric)
{
    if (metric == METRIC_WIN_RATE)
        return (double)cell->wins / (double)cell->rounds;
    if (metric == METRIC_MEAN_SECONDS)
        return cell->ticks / (double)cell->rounds * SIM_TICK_SECONDS;
    return cell->metric_sum / (double)cell->rounds;
}

static const char *key_of(const struct sweep *sweep, int axis)
{
    return tuning_table[sweep->axes[axis].which].key;
}

static int key_width(const struct sweep *sweep)
{
    return int_max((int)strlen(key_of(sweep, 0)), LEAST_KEY_WIDTH);
}

static void print_bar(double share)
{
    for (int i = 0; i < BAR_WIDTH; i++)
        putchar(i + 0.5 <= share * BAR_WIDTH ? '#' : '.');
}

static void print_heading(const struct sweep *sweep, const char *last_column)
{
    printf("%*s  %-*s  %s\n", key_width(sweep), key_of(sweep, 0), BAR_WIDTH + 5, "wins",
           last_column);
}

static void print_wins(const struct sweep *sweep, const struct sweep_cell *cell)
{
    double win_rate = sweep_cell_metric(cell, METRIC_WIN_RATE);
    printf("%*g  %3.0f%% ", key_width(sweep), cell->values[0], 100 * win_rate);
    print_bar(win_rate);
}

void sweep_print_survival_heading(const struct sweep *sweep)
{
    print_heading(sweep, "mean length of a round");
}

void sweep_print_survival_row(const struct sweep *sweep, const struct sweep_cell *cell,
                              double countdown)
{
    double seconds = sweep_cell_metric(cell, METRIC_MEAN_SECONDS);
    print_wins(sweep, cell);
    printf("  %5.2f s ", seconds);
    print_bar(seconds / countdown);
    putchar('\n');
}

struct metric_span {
    double low, high; /* of the finite ones */
};

static struct metric_span span_of(const struct sweep *sweep)
{
    struct metric_span span = {INFINITY, 0};
    for (int i = 0; i < sweep->cell_count; i++) {
        double value = sweep_cell_metric(&sweep->cells[i], sweep->metric);
        if (isfinite(value))
            span = (struct metric_span){real_min(span.low, value), real_max(span.high, value)};
    }
    return span;
}

/* The largest has three figures, and the rest the same decimals. */
static const char *figure_text(const struct sweep *sweep, struct metric_span span, double value,
                               char text[FIGURE_SIZE])
{
    int decimals = (span.high < 100) + (span.high < 10) + (span.high < 1) + (span.high < 0.1);
    if (!isfinite(value))
        return "-";
    if (sweep->metric == METRIC_WIN_RATE)
        snprintf(text, FIGURE_SIZE, "%.0f%%", 100 * value);
    else
        snprintf(text, FIGURE_SIZE, "%.*f", span.high > 0 ? decimals : 0, value);
    return text;
}

static void print_bars(const struct sweep *sweep, struct metric_span span)
{
    print_heading(sweep, sweep_metric_name(sweep->metric));
    for (int i = 0; i < sweep->cell_count; i++) {
        double value = sweep_cell_metric(&sweep->cells[i], sweep->metric);
        char text[FIGURE_SIZE];
        print_wins(sweep, &sweep->cells[i]);
        printf("  %*s ", FIGURE_WIDTH, figure_text(sweep, span, value, text));
        print_bar(span.high > 0 ? value / span.high : 0);
        putchar('\n');
    }
}

static const char *shade_of(const struct sweep *sweep, struct metric_span span, double value)
{
    if (!isfinite(value) || span.high <= span.low)
        return shades[0];
    double share = (value - span.low) / (span.high - span.low);
    double badness = sweep_less_is_worse(sweep->metric) ? 1 - share : share;
    size_t darkest = COUNT_OF(shades) - 1;
    return shades[lround(badness * (double)darkest)];
}

static void print_heat_map(const struct sweep *sweep, struct metric_span span)
{
    int columns = sweep->axes[1].count;
    printf("%*s  %s by %s across; denser is worse\n%*s", key_width(sweep), "",
           sweep_metric_name(sweep->metric), key_of(sweep, 1), key_width(sweep), key_of(sweep, 0));
    for (int column = 0; column < columns; column++)
        printf("%s %*g", column > 0 ? "   " : "", FIGURE_WIDTH, sweep->cells[column].values[1]);
    for (int i = 0; i < sweep->cell_count; i++) {
        double value = sweep_cell_metric(&sweep->cells[i], sweep->metric);
        char text[FIGURE_SIZE];
        if (i % columns == 0)
            printf("\n%*g", key_width(sweep), sweep->cells[i].values[0]);
        printf(" %*s %s", FIGURE_WIDTH, figure_text(sweep, span, value, text),
               shade_of(sweep, span, value));
    }
    putchar('\n');
}

void sweep_print_metric(const struct sweep *sweep)
{
    if (sweep->axis_count == 1)
        print_bars(sweep, span_of(sweep));
    else
        print_heat_map(sweep, span_of(sweep));
}
