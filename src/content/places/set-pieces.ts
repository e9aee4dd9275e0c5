import type { SetPiece } from "../../engine";
import { COMMON, drawing, placed, sleeper } from "./drawings";

export const SET_PIECES: readonly SetPiece[] = [
  {
    id: "vault",
    name: "vault",
    text: "A vault, barred and guarded. Something good must be inside.",
    role: "feature",
    depths: [2, 10],
    rows: drawing(`
      #####.
      #(.$#M
      #...8.
      #####M`),
    legend: COMMON,
  },
  {
    id: "chapel",
    name: "wayside shrine",
    text: "A shrine glows here, and asks only for gold.",
    role: "feature",
    depths: [2, 10],
    rows: drawing(`
      ;...;
      .~_~.
      .~.~.`),
    legend: COMMON,
  },
  {
    id: "hoard",
    name: "trapped hoard",
    text: "Gold lies in the open. The floor round it is very clean.",
    role: "feature",
    depths: [2, 10],
    rows: drawing(`
      .^.^.
      ^$$^.
      .^$.^
      ^..^.`),
    legend: COMMON,
  },
  {
    id: "gaol",
    name: "gaol",
    text: "Somebody is rattling a cage. The gaolers are asleep.",
    role: "feature",
    depths: [2, 9],
    rows: drawing(`
      ##.##
      #z{z#
      .....`),
    legend: COMMON,
  },
  {
    id: "oil_store",
    name: "oil store",
    text: "Something is sleeping among leaking oil barrels.",
    role: "feature",
    depths: [2, 4],
    rows: drawing(`
      0,,.0
      ,z,z,
      0.,,;`),
    legend: COMMON,
  },
  {
    id: "grove",
    name: "grove",
    text: "Trees grow here, in grass deep enough to hide in, and dry as tinder.",
    role: "feature",
    depths: [2, 7],
    rows: drawing(`
      """&""
      &"z"""
      """$"&
      "&""""`),
    legend: COMMON,
  },
  {
    id: "nest",
    name: "spider's nest",
    text: "Webs, and bundles in the webs. One bundle glitters.",
    role: "feature",
    depths: [4, 8],
    rows: drawing(`
      %%.%%
      %S$.%
      %..S%
      %%.%%`),
    legend: { ...COMMON, S: sleeper("spider") },
  },
  {
    id: "cistern",
    name: "cistern",
    text: "Something lies on an island in the black water. The water moves.",
    role: "feature",
    depths: [4, 8],
    rows: drawing(`
      ~~~~~
      ~l~~~
      ~~(~~
      ~~~l~`),
    legend: { ...COMMON, l: sleeper("leech") },
  },
  {
    id: "ossuary",
    name: "ossuary",
    text: "The dead lie in rows, and somebody stands reading to them.",
    role: "feature",
    depths: [7, 9],
    rows: drawing(`
      1.1.1
      .....
      1.N.1`),
    legend: {
      ...COMMON,
      N: { kind: "monster", monster: "necromancer", asleep: false },
      1: placed("sarcophagus"),
    },
  },
  {
    id: "treasury",
    name: "treasury",
    text: "Three chests, unguarded. How generous.",
    role: "feature",
    depths: [2, 9],
    rows: drawing(`
      #####
      (.X.(
      .....`),
    legend: { ...COMMON, X: sleeper("mimic") },
  },
  {
    id: "magazine",
    name: "powder magazine",
    text: "Guards are dozing beside kegs of powder. One shot would do it.",
    role: "feature",
    depths: [5, 10],
    rows: drawing(`
      3.z.3
      .z3..
      ....$`),
    legend: COMMON,
  },
];
