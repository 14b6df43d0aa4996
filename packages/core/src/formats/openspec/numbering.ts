/** `1.1`, `2.3.1` and `1.2a`. A lone number is no id, since lists count from 1 again under each heading. */
export const openSpecId = /\d+(?:\.\d+)+[a-z]?/;

/** The number in a heading such as `2. Backend`. */
export const sectionNumber = /^(\d+(?:\.\d+)*)[.):]?\s/;
