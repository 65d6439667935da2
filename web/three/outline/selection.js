// What is outlined: each object's id, colour and bounds, and the id that each mesh writes.
import { Box3, Color } from "three";
import { List, boundsOfMeshes, capacityOf, collectMeshes, expandByInstance, hasInstances } from "../core/bounds.js";
import { InstanceValues } from "../core/instance-values.js";
import { demand, demandObject } from "../core/messages.js";
import { assignOptions, setColor } from "../core/options.js";
import { isShown } from "../core/stage.js";
import { c, floats, word, writeBox } from "../core/wasm.js";
import { IDS } from "./passes.js";
/** @import { Mesh, Object3D } from "three" */
/** @import { OutlineObjectOptions } from "../three.js" */

/** @typedef {{object: any, instance: number | undefined, color: Color | null, opacity: number}} Entry */

const bounds = /* @__PURE__ */ new Box3();

export class Selection {
  /** Of the objects that are given none. */
  color = new Color().fromArray(floats, word(c.outline_default_color()));
  /** The branches to draw into the mask. @type {List<Object3D>} */
  roots = new List();
  /** For each mesh with outlined instances, their ids. The others have 0. @type {Map<Object3D, InstanceValues>} */
  instanceIds = new Map();

  /** An entry's id is its place, from 1. @type {Entry[]} */
  #entries = [];
  /** The objects that are outlined whole. @type {Set<Object3D>} */
  #wholes = new Set();
  /** @type {WeakMap<Object3D, {frame: number, id: number}>} */
  #marks = new WeakMap();
  #frame = 0;
  /** @type {List<Mesh>} */
  #meshes = new List();

  /** @param {any} object @param {OutlineObjectOptions} options */
  add(object, options) {
    demandObject(object);
    /** @type {OutlineObjectOptions} */
    const chosen = { color: undefined, opacity: 1, instance: undefined };
    assignOptions(chosen, options);
    const { instance, opacity = 1 } = chosen;
    demand(Number.isFinite(opacity), "opacity must be a number.");
    if (instance !== undefined) {
      demand(hasInstances(object), "only an InstancedMesh or a BatchedMesh has instances.");
      const exists = Number.isInteger(instance) && instance >= 0 && instance < capacityOf(object);
      demand(exists, `instance must be a whole number from 0 to ${capacityOf(object) - 1}.`);
    }
    const color = chosen.color === undefined ? null : setColor(new Color(), chosen.color, "color");
    const others = this.#entries.filter((entry) => entry.object !== object || entry.instance !== instance);
    demand(others.length < IDS - 1, `an Outline takes at most ${IDS - 1} objects. Put some in one Group.`);
    this.#set([...others, { object, instance, color, opacity }]);
  }

  /** Without an instance, it removes all of the object's. @param {Object3D} object @param {number} [instance] */
  remove(object, instance) {
    this.#set(this.#entries.filter((entry) => entry.object !== object || entry.instance !== (instance ?? entry.instance)));
  }

  clear() {
    this.#set([]);
  }

  /** Describes the objects to the library, and returns how many there are. @param {Object3D} scene */
  load(scene) {
    const meshes = this.#meshes;
    this.#frame++;
    this.roots.length = 0;
    for (let index = 0; index < this.#entries.length; index++) {
      const { object, instance, color, opacity } = this.#entries[index];
      const shown = isShown(object, scene);
      meshes.length = 0;
      if (shown && instance === undefined) collectMeshes(object, meshes, this.#wholes);
      for (let i = 0; i < meshes.length; i++) this.#mark(meshes.items[i], index + 1);
      boundsOfMeshes(bounds, meshes);
      if (shown && instance !== undefined) expandByInstance(bounds, object, instance);
      if (bounds.isEmpty()) {
        c.outline_no_object(index);
        continue;
      }
      if (!this.roots.has(object)) this.roots.push(object);
      const { r, g, b } = color ?? this.color;
      writeBox(bounds, word(c.outline_object(index, r, g, b, opacity)));
    }
    return this.#entries.length;
  }

  /** The id of the whole object that a mesh belongs to, or 0. @param {Object3D} mesh */
  idOf(mesh) {
    const mark = this.#marks.get(mesh);
    return mark?.frame === this.#frame ? mark.id : 0;
  }

  /** @param {Object3D} mesh @param {number} id */
  #mark(mesh, id) {
    let mark = this.#marks.get(mesh);
    if (!mark) this.#marks.set(mesh, (mark = { frame: 0, id }));
    mark.frame = this.#frame;
    mark.id = id;
  }

  /** @param {Entry[]} entries */
  #set(entries) {
    this.#entries = entries;
    this.#wholes.clear();
    const old = this.instanceIds;
    this.instanceIds = new Map();
    entries.forEach(({ object, instance }, index) => {
      if (instance === undefined) return void this.#wholes.add(object);
      const ids = this.instanceIds.get(object) ?? new InstanceValues(capacityOf(object));
      this.instanceIds.set(object, ids);
      ids.put(instance, index + 1);
    });
    for (const ids of old.values()) ids.dispose();
  }
}
