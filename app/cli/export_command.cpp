#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "core/codegen/header.h"
#include "core/codegen/packing.h"
#include "core/codegen/source_text.h"
#include "core/formats/files.h"

namespace yard::cli {
namespace {

ExportSettings settingsOf(const Call &call, ExportSettings settings)
{
    settings.language = call.choice<Language>("language", languageNames).value_or(settings.language);
    settings.pixels = call.choice<PixelFormat>("pixels", pixelFormatNames).value_or(settings.pixels);
    settings.progmem = settings.progmem || call.has("progmem");
    settings.font = settings.font || call.has("font");
    settings.namespaceName = call.text("namespace").value_or(settings.namespaceName);
    if (call.has("namespace") && !settings.namespaceName.isEmpty()) {
        if (settings.language == Language::C)
            throw WrongCall{Text::tr("C has no namespaces; leave out --namespace or use --language=c++")};
        if (!isValidNamespace(settings.namespaceName))
            call.refuse("namespace", Text::tr("an identifier that is not reserved"));
    }
    return settings;
}

QByteArray packedBytes(const Call &call, const Document &document)
{
    const Item &item = chosenItem(call, document, {Kind::Sheet});
    if (!item.sheet())
        throw Error{Text::tr("'%1' is not a sheet, so it has no pixels to pack").arg(item.name), 0,
                    call.file()};
    return require(packSheet(*item.sheet(), document.paletteOf(item).colors, document.exportSettings.pixels),
                   call.file());
}

QByteArray headerBytes(const Call &call, const Document &document)
{
    HeaderRequest request;
    for (const QString &name : call.texts("item"))
        request.items.append(itemNamed(document, name, call.file()).id);
    const Header header = require(generateHeader(document, request), call.file());
    for (const QString &remark : header.remarks)
        call.warn({{remark, 0, call.file()}});
    return header.text.toUtf8();
}

Exit exportItems(const Call &call)
{
    const QString extension = QFileInfo(call.output()).suffix().toLower();
    if (!QStringList{"h", "hpp", "bin", "svg"}.contains(extension))
        throw WrongCall{Text::tr("export writes .h, .hpp, .bin or .svg")};
    if (QFileInfo::exists(call.output()) && QFileInfo(call.output()) == QFileInfo(call.file()) &&
        !isExportedHeader(call.file()))
        throw WrongCall{Text::tr("-o names the input file, whose other code would be lost")};
    Document document = loadInput(call, call.file());
    if (extension == "svg")
        return saveChosenShape(call, document);
    document.exportSettings = settingsOf(call, document.exportSettings);
    require(saveBytes(extension == "bin" ? packedBytes(call, document) : headerBytes(call, document),
                      call.output()));
    return Exit::Success;
}

} // namespace

Command exportCommand()
{
    const QList<QCommandLineOption> options{
        outputOption(),
        {"item", Text::tr("Only this item. It may be given several times."), "NAME"},
        {"language", Text::tr("c++ (C++11 and later) or c (C99)."), "LANGUAGE"},
        {"namespace", Text::tr("Puts C++ code in this namespace."), "NAME"},
        {"pixels", QStringList(pixelFormatNames.begin(), pixelFormatNames.end()).join(", ") + u'.', "FORMAT"},
        {"font", Text::tr("Adds the stroke font.")},
        {"progmem", Text::tr("Puts the data in AVR flash.")}};
    return {"export", "FILE -o OUT", Text::tr("Writes a header, or one sheet's packed bytes."),
            options + inputOptions(), exportItems};
}

} // namespace yard::cli
