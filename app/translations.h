#pragma once

#include "core/tr.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace fabricscope {

/// Brackets each text and makes it two fifths longer, which shows what is clipped and what cannot be translated.
class PseudoTranslator : public QTranslator
{
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char *context, const char *source, const char * /*comment*/, int /*count*/) const override
    {
        if (qstrcmp(context, "fabricscope::Tr") != 0)
            return {};
        const QString text = QString::fromUtf8(source);
        return '[' + text + QString("ëëëëë ").repeated(text.size()).left(text.size() * 2 / 5) + ']';
    }
};

/// Fabricscope's own for the first of the user's languages that it has and, only then, Qt's to go with it.
inline void installTranslations()
{
    QCoreApplication *application = QCoreApplication::instance();
    if (!qEnvironmentVariableIsEmpty("FABRICSCOPE_PSEUDO_LOCALE")) {
        QCoreApplication::installTranslator(new PseudoTranslator(application));
        return;
    }
    const auto install = [application](const QString &name, const QString &folder) {
        auto *translator = new QTranslator(application);
        return translator->load(name, folder) && QCoreApplication::installTranslator(translator);
    };
    for (const QString &language : QLocale().uiLanguages()) {
        const QLocale locale(language);
        const bool isFound = install("fabricscope_" + locale.name(), ":/i18n");
        if (isFound)
            install("qtbase_" + locale.name(), QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        // English needs no catalogue, so it is never passed over for a later choice.
        if (isFound || locale.language() == QLocale::English)
            return;
    }
}

/// Who or what made the translation in use; empty in English.
inline QString translationNote()
{
    //: Do not translate this: say who or what made the translation.
    const QString note = Tr::tr("translator-credits");
    return note == "translator-credits" ? QString() : note;
}

} // namespace fabricscope
