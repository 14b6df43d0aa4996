const types = ["string", "number", "integer", "boolean", "object", "array", "null"];
const formats = ["date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"];
const refused = `allOf oneOf not if then else dependentRequired dependentSchemas patternProperties propertyNames
  minProperties maxProperties contains uniqueItems prefixItems`.split(/\s+/);

/** Throws where OpenAI's strict mode would refuse a schema for structured output. */
export function checkStrictSchema(root: Record<string, unknown>): void {
  function check(value: unknown, path: string): void {
    const schema: Record<string, unknown> = Object(value);
    const refuse = (why: string) => {
      throw new Error(`Invalid schema for response_format. At ${path}: ${why}.`);
    };
    const { $ref, anyOf, type, format, items, properties, required } = schema;
    if (path === "#" && (type !== "object" || anyOf)) refuse("the root must be an object");
    for (const keyword of refused) if (keyword in schema) refuse(`${keyword} is not permitted`);
    if (typeof $ref === "string") {
      if (Object.keys(schema).length > 1) refuse("$ref cannot have other keywords");
      const [, ...keys] = $ref.split("/");
      if (!keys.reduce<unknown>((parent, key) => Object(parent)[key], root)) refuse(`${$ref} is not defined`);
      return;
    }
    for (const keyword of ["anyOf", "properties", "$defs", "definitions"]) {
      for (const [name, child] of Object.entries(Object(schema[keyword]))) check(child, `${path}/${keyword}/${name}`);
    }
    if (anyOf) return;
    const named = [type].flat();
    if (!named.every((name) => types.includes(String(name)))) refuse("a schema must have a type");
    if (format !== undefined && !formats.includes(String(format))) refuse(`${format} is not a valid format`);
    if (named.includes("array")) check(items, `${path}/items`);
    if (!named.includes("object")) return;
    if (schema.additionalProperties !== false) refuse("additionalProperties must be false");
    const missing = Object.keys(Object(properties)).find(
      (name) => !Array.isArray(required) || !required.includes(name),
    );
    if (missing !== undefined) refuse(`required must include every property, and lacks ${missing}`);
  }
  check(root, "#");
}
