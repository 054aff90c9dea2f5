/* inih splits long lines, joins indented ones, cuts values at a ; and skips empty sections. So it is fed through a
 * reader that gives it one short, bare line at a time. */
#include "common/settings/ini_text.h"

#include <ini.h>
#include <stdio.h>
#include <string.h>

#include "common/base/text.h"

enum { HIDDEN_SEMICOLON = '\1', LONGEST_LINE = 196 };

typedef struct {
    const char *start, *end;
} Span;

typedef struct {
    const char *at, *end;
    int line;
    Span comment; /* of that line */
    bool failed;
    IniHandler *handler;
    void *context;
    Error *error;
} Reader;

static bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

static Span trim(Span span)
{
    while (span.start < span.end && is_blank(span.start[0]))
        span.start++;
    while (span.start < span.end && is_blank(span.end[-1]))
        span.end--;
    return span;
}

static const char *find_any(Span span, const char *characters)
{
    while (span.start < span.end && !(*span.start && strchr(characters, *span.start)))
        span.start++;
    return span.start;
}

static Span take_line(Reader *reader)
{
    Span line = {reader->at, find_any((Span){reader->at, reader->end}, "\r\n")};
    reader->at = line.end;
    if (reader->at < reader->end && *reader->at == '\r')
        reader->at++;
    if (reader->at < reader->end && *reader->at == '\n')
        reader->at++;
    reader->line++;
    return trim(line);
}

/* The end of the part of a line in which ; and # are plain text: a section's brackets, or a value's quotes. */
static const char *protected_end(Span line)
{
    if (line.start[0] == '[')
        return find_any(line, "]");
    const char *separator = find_any(line, "=:;#");
    if (separator == line.end || *separator == ';' || *separator == '#')
        return line.start;
    Span value = trim((Span){separator + 1, line.end});
    if (value.start == value.end || (*value.start != '"' && *value.start != '\''))
        return line.start;
    const char quote[] = {*value.start, '\0'};
    const char *closing = find_any((Span){value.start + 1, value.end}, quote);
    return closing == value.end ? line.start : closing;
}

static Span drop_comment(Span line)
{
    if (line.start == line.end)
        return line;
    for (const char *c = protected_end(line); c < line.end; c++) {
        bool may_start = c == line.start || is_blank(c[-1]) || (line.start[0] == '[' && c[-1] == ']');
        if (may_start && (*c == ';' || *c == '#'))
            return trim((Span){line.start, c});
    }
    return line;
}

static bool check_line(Span line, Error *error)
{
    for (const char *c = line.start; c < line.end; c++) {
        if ((unsigned char)*c < ' ' && *c != '\t')
            return error_set(error, "this is not plain text; save the file as UTF-8");
    }
    if (!text_is_utf8(line.start, (size_t)(line.end - line.start)))
        return error_set(error, "this is not UTF-8 text; save the file as UTF-8");
    if (line.end - line.start > LONGEST_LINE)
        return error_set(error, "the line is longer than %d bytes, not counting its comment", LONGEST_LINE);
    return true;
}

static bool begin_section(Reader *reader, Span line)
{
    if (find_any(line, "]") != line.end - 1)
        return error_set(reader->error, "a section's line must be just [NAME]");
    char name[LONGEST_LINE];
    Span inside = trim((Span){line.start + 1, line.end - 1});
    snprintf(name, sizeof name, "%.*s", (int)(inside.end - inside.start), inside.start);
    return reader->handler(reader->context, &(IniEntry){.section = name}, reader->error);
}

static void replace_all(char *text, char from, char to)
{
    while ((text = strchr(text, from)))
        *text = to;
}

static char *feed_line(char *out, int size, void *stream)
{
    Reader *reader = stream;
    if (reader->failed || reader->at == reader->end)
        return nullptr;
    Span whole = take_line(reader), line = drop_comment(whole);
    reader->comment = (Span){line.end, whole.end};
    reader->failed = !check_line(line, reader->error);
    if (!reader->failed && line.start < line.end) {
        if (line.start[0] == '[')
            reader->failed = !begin_section(reader, line);
        else if (find_any(line, "=:") == line.end)
            reader->failed = !error_set(reader->error, "expected KEY=VALUE, [SECTION] or a comment that starts with #");
    }
    snprintf(out, (size_t)size, "%.*s\n", (int)(line.end - line.start), line.start);
    replace_all(out, ';', HIDDEN_SEMICOLON);
    return reader->failed ? nullptr : out;
}

static int take_pair(void *stream, const char *, const char *key, const char *raw_value)
{
    Reader *reader = stream;
    char value[LONGEST_LINE + 1];
    size_t length = (size_t)snprintf(value, sizeof value, "%s", raw_value);
    replace_all(value, HIDDEN_SEMICOLON, ';');
    bool quoted = length >= 2 && (value[0] == '"' || value[0] == '\'') && value[length - 1] == value[0];
    if (quoted)
        value[length - 1] = '\0';
    const char *comment = reader->comment.start;
    size_t comment_length = (size_t)(reader->comment.end - comment);
    bool cut = comment_length > 0 && (!quoted || memchr(comment, value[0], comment_length));
    IniEntry entry = {.key = key, .value = value + quoted, .cut = cut};
    reader->failed = !reader->handler(reader->context, &entry, reader->error);
    return !reader->failed;
}

bool ini_text_read(const char *text, size_t length, const char *file, IniHandler *handler, void *context, Error *error)
{
    Reader reader = {.at = text + bom_length(text, length),
                     .end = text + length,
                     .handler = handler,
                     .context = context,
                     .error = error};
    int bad_line = ini_parse_stream(feed_line, &reader, take_pair, &reader);
    if (reader.failed)
        return error_set(error, "%s:%d: %s", file, reader.line, error->text);
    return bad_line == 0 || error_set(error, "%s:%d: this line is not INI", file, bad_line);
}
