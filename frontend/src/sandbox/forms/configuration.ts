import { parse } from "yaml";
import type { Catalogue, Contents, Manifest } from "../types";

export function configurationOf(contents: Contents | undefined, catalogue: Catalogue): Manifest {
  return (
    contents?.configuration ?? (parse(contents?.defaultConfiguration ?? catalogue.defaultConfiguration) as Manifest)
  );
}
