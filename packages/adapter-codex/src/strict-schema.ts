type Schema = Record<string, unknown>;

/** Other constraints are dropped, since the API refuses some patterns and formats. The runner still checks them. */
const kept = ["type", "description", "enum", "const", "minimum", "maximum", "minItems", "maxItems"];
const limits = { depth: 10, properties: 5000, values: 1000 };

class NotStrict extends Error {}

/**
 * The schema in the subset that OpenAI's strict mode takes, where every field is required and so an optional one is
 * nullable. Gives `undefined` if that would shut out a value that matters, as for a record, a tuple or `z.unknown()`.
 */
export function strictSchema(root: Schema): Schema | undefined {
  const count = { properties: 0, values: 0 };

  function convert(value: unknown, depth: number): Schema {
    const schema: Schema = Object(value);
    const { $ref, allOf, anyOf, oneOf, type, items } = schema;
    if (typeof $ref === "string") {
      if (!/^#(\/(definitions|\$defs)\/[^/]+)?$/.test($ref)) throw new NotStrict();
      return { $ref: $ref.replace("#/definitions/", "#/$defs/") };
    }
    // Draft 7 wraps a reference that has a description or a default.
    if (Array.isArray(allOf) && allOf.length === 1 && !type) return convert(allOf[0], depth);
    const strict = Object.fromEntries(Object.entries(schema).filter(([keyword]) => kept.includes(keyword)));
    const choices = anyOf ?? oneOf;
    if (Array.isArray(choices) && !type) return { ...strict, anyOf: choices.map((choice) => convert(choice, depth)) };
    if (!type || allOf || choices) throw new NotStrict();
    if (Array.isArray(schema.enum)) count.values += schema.enum.length;
    const types = [type].flat();
    return {
      ...strict,
      ...(types.includes("object") && convertFields(schema, depth + 1)),
      ...(types.includes("array") && { items: convert(schema.prefixItems ? undefined : items, depth + 1) }),
    };
  }

  function convertFields({ properties, required, additionalProperties, patternProperties }: Schema, depth: number) {
    const open = additionalProperties || patternProperties || (!properties && additionalProperties !== false);
    if (open || depth > limits.depth) throw new NotStrict();
    const fields = Object.entries(Object(properties)).map(([name, field]) => {
      const strict = convert(field, depth);
      return [name, Array.isArray(required) && required.includes(name) ? strict : orNull(strict)] as const;
    });
    count.properties += fields.length;
    return {
      properties: Object.fromEntries(fields),
      required: fields.map(([name]) => name),
      additionalProperties: false,
    };
  }

  try {
    const named = Object.entries({ ...Object(root.definitions), ...Object(root.$defs) });
    const $defs = Object.fromEntries(named.map(([name, schema]) => [name, convert(schema, 0)]));
    const strict = convert(root, 0);
    const fits = strict.type === "object" && count.properties <= limits.properties && count.values <= limits.values;
    return fits ? { ...strict, ...(named.length > 0 && { $defs }) } : undefined;
  } catch (error) {
    if (error instanceof NotStrict) return undefined;
    throw error;
  }
}

function orNull({ description, ...schema }: Schema): Schema {
  const choices: Schema[] = Array.isArray(schema.anyOf) ? schema.anyOf : [schema];
  const nullable = choices.some(({ type }) => [type].flat().includes("null"));
  return {
    anyOf: nullable ? choices : [...choices, { type: "null" }],
    ...(description !== undefined && { description }),
  };
}
