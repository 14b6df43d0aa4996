import type { Collector } from "../collector.ts";
import { jestHook, mochaHook, nodeTestHook, vitestHook } from "./node-runners.ts";

/**
 * Loaded by every Node process of the command. It only listens: a reporter named in the arguments would replace the
 * project's own. Most runners are known by an emitter that they make, whatever program starts them.
 */
const preload = String.raw`"use strict";
const EventEmitter = require("events");
const Module = require("module");
const path = require("path");
const url = require("url");
// Tests may mock any of these later.
const { existsSync, openSync, readdirSync, readFileSync, realpathSync, writeSync } = require("fs");
const { stringify } = JSON;

const additions = JSON.parse(readFileSync(path.join(__dirname, "additions.json"), "utf8"));
const entry = attempt(() => realpathSync(Module._findPath(process.argv[1], null, true))) || "";
const init = EventEmitter.init;
let notes;
let runner;
let hasFailed = false;

function attempt(action) {
  try {
    return action();
  } catch {}
}

function note(value) {
  attempt(() => {
    if (notes === undefined) notes = openSync(path.join(__dirname, "notes.jsonl"), "a");
    writeSync(notes, stringify(value) + "\n");
  });
}

function describe(error) {
  const { message, stack } = Object(error);
  const text = String(stack || message || error);
  const whole = !message || text.includes(message) ? text : message + "\n" + text;
  return whole.slice(0, 8000).replace(/\n\s+at .*(?:node:|node_modules|<anonymous>\)).*/g, "");
}

function report(file, names, outcome, errors, order) {
  if (outcome === "failed") hasFailed = true;
  const message = outcome === "failed" ? attempt(() => errors.slice(0, 3).map(describe).join("\n")) : undefined;
  note({ file: file || undefined, name: names.join(" > "), outcome, message, order });
}

function listen(emitter, event, listener) {
  emitter.on(event, (...args) => attempt(() => listener(...args)));
}

/** Calls the observer before each call of a method. */
function observe(owner, name, observer) {
  const method = owner[name];
  owner[name] = function (...args) {
    attempt(() => observer(this, ...args));
    return method.apply(this, args);
  };
}

function without({ name, value, separator }) {
  return (separator + (process.env[name] || "") + separator).replace(separator + value + separator, separator).slice(1, -1);
}

const isPresent = (addition) => without(addition) !== (process.env[addition.name] || "");

/** True for the first runner in this process, which no process below it then reports for. */
function claim(name) {
  if (runner) return false;
  runner = name;
  for (const addition of additions.filter(isPresent)) {
    const rest = without(addition);
    if (rest) process.env[addition.name] = rest;
    else delete process.env[addition.name];
  }
  return true;
}
${nodeTestHook}${vitestHook}${jestHook}${mochaHook}
function start() {
  // Node 24 hands a preload down in the arguments too.
  if (!additions.some((addition) => addition.name === "NODE_OPTIONS" && isPresent(addition))) return;
  if (!require("worker_threads").isMainThread) return;
  // Node has read its own flags by now. This is for one that did not start through the wrapper.
  if (isTestCommand && process.execArgv.includes("--watch")) {
    const words = [...process.execArgv.filter((word) => word !== "--watch"), ...process.argv.slice(1)];
    process.exit(require("child_process").spawnSync(process.execPath, words, { stdio: "inherit" }).status ?? 1);
  }
  // These runners watch when told to, even in CI.
  if (/[\\/](?:jest(?:-cli)?[\\/]bin[\\/]jest\.js|vitest[\\/]vitest\.mjs|mocha[\\/]bin[\\/]_?mocha(?:\.js)?|typescript[\\/]bin[\\/]tsc)$/.test(entry)) {
    const watches = /jest\.js$/.test(entry) ? /^--watch(?:-?all)?(?:=true)?$/i : /^(?:--watch(?:=true)?|-w)$/;
    process.argv = process.argv.filter((word) => !watches.test(word));
    if (/vitest\.mjs$/.test(entry) && /^(?:watch|dev)$/.test(process.argv[2])) process.argv[2] = "run";
  }
  if (/[\\/]vitest[\\/](?:vitest\.mjs|dist[\\/]cli\.js)$/.test(entry)) return startVitest();

  // The wrapper of node has just left the PATH, and the scripts that npm runs need it.
  const wrapper = additions.find(({ value }) => value === path.join(__dirname, "bin", "node"));
  if (wrapper && process.env.PATH && !isPresent(wrapper)) {
    process.env.PATH = wrapper.value + wrapper.separator + process.env.PATH;
  }
  EventEmitter.init = function (...args) {
    const result = init.apply(this, args);
    attempt(() => [spotNodeTest, spotJest, spotMocha].forEach((spot) => spot(this)));
    return result;
  };
  if (/[\\/]mocha[\\/](?:bin[\\/]_?mocha|lib[\\/]cli[\\/]cli)(?:\.js)?$/.test(entry)) startMocha();
  else startNodeTest();
}

attempt(start);
`;

export const nodeResults: Collector = {
  helpers: { "preload.cjs": preload },
  additions: ({ folder }) => [
    { name: "NODE_OPTIONS", value: `--require=${JSON.stringify(`${folder}/preload.cjs`)}`, separator: " " },
  ],
  wraps: ["node"],
  // With `--watch`, Node starts a script from a process that loads no preload. What follows the script is its own.
  wrapper: `last_=
for word_; do
  shift
  case $last_:$word_ in
    script:*) ;;
    *:--watch | *:--watch-*=* | *:--watch-preserve-output) continue ;;
    *:--watch-path) last_=skip; continue ;;
    skip:*) last_=; continue ;;
    *:-- | *:-e | *:-p) last_=script ;;
    *:-* | -r:* | --require:* | --import:* | --*loader:* | --env-file:* | --test-*:*) last_=$word_ ;;
    *) last_=script ;;
  esac
  set -- "$@" "$word_"
done`,
  endsWatching: true,
};
