// What a file is, so that one opened by mistake is refused by name. Nothing is ever read on the strength of this.

export interface FileKind {
  readonly family: "picture" | "spreadsheet" | "document" | "other";
  /** As people know it, in any language: "PNG", "PDF". */
  readonly format: string;
}

type Signature = readonly [pattern: RegExp, family: FileKind["family"], format: string];

/** Enough of a file to tell its kind. A spreadsheet shows in the names of its zip's first few entries. */
export const HEAD_BYTES = 16_384;
/** Enough to tell that it has a kind at all. */
const SIGNATURE_BYTES = 64;

/** Each byte is one character. No text that anyone types begins like these. */
const BINARY: readonly Signature[] = [
  [/^\x89PNG/, "picture", "PNG"],
  [/^\xff\xd8\xff/, "picture", "JPEG"],
  [/^GIF8[79]a/, "picture", "GIF"],
  [/^RIFF.{4}WEBP/s, "picture", "WebP"],
  [/^\0.{3}ftyp(.{4}){0,6}avi[fs]/s, "picture", "AVIF"],
  [/^\0.{3}ftyp(he[iv][cxms]|m[is]f1)/s, "picture", "HEIC"],
  [/^BM.{4}\0{4}/s, "picture", "BMP"],
  [/^(II\*\0|MM\0\*)/, "picture", "TIFF"],
  [/^8BPS\0/, "picture", "Photoshop"],
  [/^%PDF-\d/, "other", "PDF"],
  [/^PK.{2}.\0.*(\0xl\/|opendocument\.spreadsheet)/s, "spreadsheet", "Office"],
  [/^(PK.{2}.\0.*(\0word\/|opendocument\.text)|\xd0\xcf.\xe0\xa1\xb1)/s, "document", "Office"],
  [/^PK.{2}.\0/s, "other", "zip"],
];

const MARKUP: readonly Signature[] = [
  [/^(?=<).*(<!doctype html|<(html|body|table)\b)/is, "other", "HTML"],
  [/^(?=<).*<svg\b/s, "picture", "SVG"],
  [/^<(\?xml|!--|[a-z][^>]*>.*<\/|[a-z][^>]*\/>)/is, "other", "XML"],
  [/^\{\\rtf/, "document", "RTF"],
  [/^(\{\s*["}]|\[\s*([[{"\]]|-?\d+\s*,))/, "other", "JSON"],
];

function kindAmong(signatures: readonly Signature[], head: string): FileKind | undefined {
  const match = signatures.find(([pattern]) => pattern.test(head));
  return match && { family: match[1], format: match[2] };
}

export function binaryKind(bytes: Uint8Array): FileKind | undefined {
  const kindBy = (length: number): FileKind | undefined =>
    kindAmong(BINARY, String.fromCharCode(...bytes.subarray(0, length)));
  return kindBy(SIGNATURE_BYTES) && kindBy(HEAD_BYTES);
}

/** A title may begin like one of these, so ask only about a text that could not be read. */
export const markupKind = (text: string): FileKind | undefined =>
  kindAmong(MARKUP, text.slice(0, HEAD_BYTES).trimStart());
