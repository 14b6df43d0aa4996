import { memoryStore } from "plangate";
import { testStore } from "plangate/testing";
import { test } from "vitest"; // or node:test

testStore({ name: "my store", test, create: () => memoryStore() }); // yours goes here
