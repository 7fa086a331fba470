#include "app/targets.h"

#include "core/formats/files.h"

#include "core/codegen/header.h"
#include <QFileInfo>

namespace yard {

Result<QStringList> writeTarget(Document document, const ExportTarget &target)
{
    document.exportSettings = target.settings;
    const Result<Header> header = generateHeader(document, {target.items});
    if (!header)
        return Error{header.error().message, 0, target.path};
    const Result<Done> saved = updateBytes(header->text.toUtf8(), target.path);
    return saved ? Result(header->remarks) : saved.error();
}

Result<QStringList> writeStoredTarget(const Document &document, const ExportTarget &target)
{
    if (!isHeaderName(target.path))
        return Error{QCoreApplication::translate("Export", "a target's name must end in .h or .hpp"), 0,
                     target.path};
    if (QFileInfo(target.path).size() > 0 && !isExportedHeader(target.path))
        return Error{QCoreApplication::translate(
                         "Export", "this file was not exported by Spriteyard, so it was left as it is"),
                     0, target.path};
    return writeTarget(document, target);
}

} // namespace yard
