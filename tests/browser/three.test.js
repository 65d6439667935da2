// tusi/three, by its pixels. The cases are in tests/three.
import { describe } from "node:test";
import { testCases } from "../three/runner.js";
import "./harness.js";

describe("tusi/three", () => testCases());
