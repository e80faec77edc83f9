#pragma once

#include "core/tone.h"
#include "plot/bars.h"
#include "plot/chart.h"

#include <QStringList>

#include <optional>
#include <variant>
#include <vector>

// What a report says, apart from how any one format shows it. All text in it is plain text.
namespace fabricscope {

struct Text
{
    enum class Refers { Nothing, Component, Job };

    Text(QString content = {}, Refers refers = Refers::Nothing)
        : content(std::move(content))
        , refers(refers)
    {
    }

    QString content;
    Refers refers; // the content is its name
};

struct Heading
{
    QString text;
};

struct Paragraph
{
    QString text;
    Tone tone = Tone::Plain;
};

struct Facts
{
    struct Fact
    {
        QString label;
        std::vector<Text> values;
    };

    std::vector<Fact> facts;
    QString origin;          // their standing, source and age
    bool areFigures = false; // a page shows them large, side by side

    /// Empty values are left out, and so is a fact without any.
    void add(const QString &label, const Text &value) { add(label, std::vector{value}); }
    void add(const QString &label, std::vector<Text> values);
};

struct Table
{
    struct Column
    {
        QString title;
        bool isNumber = false;
    };

    std::vector<Column> columns;
    std::vector<std::vector<Text>> rows;
};

/// Lines that keep their layout, such as commands.
struct Listing
{
    QStringList lines;
};

using Block = std::variant<Heading, Paragraph, Facts, Table, Listing, Chart, Bars>;
using Document = std::vector<Block>;

/// For formats that have no pictures.
Listing asListing(const Bars &chart);

/// The table or, if it has no rows, the sentence.
Document orElse(Table table, const QString &ifEmpty);

/// Empty where it is not known.
QString countCell(std::optional<int> count);

std::vector<Text> textsOf(const QStringList &contents, Text::Refers refers = Text::Refers::Nothing);

/// At most `most` of them, and then how many more there are.
std::vector<Text> firstTextsOf(const QStringList &contents, qsizetype most, Text::Refers refers);

} // namespace fabricscope
