"""The files in a request: each part of a multipart body, or else the body itself."""

from io import BytesIO

from rest_framework.request import Request

from playground.texts.forms import Upload, Uploaded


def uploaded(request: Request, name: str = "scenario.yaml") -> Uploaded:
    plain = request._request
    if plain.content_type != "multipart/form-data":
        return Uploaded([Upload(name, int(plain.META.get("CONTENT_LENGTH") or 0), plain)])
    # Django has parsed a POST's parts, or will when asked; those of any other method it leaves alone.
    fields, files = (plain.POST, plain.FILES) if plain.method == "POST" else plain.parse_file_upload(plain.META, plain)
    uploads = [Upload(str(file.name), file.size or 0, file) for _, parts in files.lists() for file in parts]
    # `curl -F 'x=<file'` and a form's text area send a file as a field.
    texts = [(field, text.encode()) for field, values in fields.lists() for text in values]
    return Uploaded(uploads + [Upload(field, len(data), BytesIO(data)) for field, data in texts])
