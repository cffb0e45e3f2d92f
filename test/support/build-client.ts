import { buildPart } from "../../scripts/build/parts.ts";

export default () => buildPart("client");
