export * from "@plangate/core";
export * from "@plangate/runtime";
