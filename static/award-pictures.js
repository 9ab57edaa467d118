// The awards' pictures, which scripts and templates both read, so the export is written as JSON.
// Each is a list of paints and paths on a square of 48, drawn in order and outlined in ink.

// biome-ignore format: it must stay JSON
export default {
  "brush": [
    ["blue", "M42 4q3 1 2 4L29 26l-7-6z"],
    ["white", "m22 20 7 6-4 5-8-7z"],
    ["red", "m17 24 8 7c-2 11-12 14-21 12 7-5 2-16 13-19z"]
  ],
  "camera": [
    ["blue", "M8 14h7l3-6h12l3 6h7q4 0 4 4v18q0 4-4 4H8q-4 0-4-4V18q0-4 4-4z"],
    ["white", "M24 16a10 10 0 1 0 .01 0z"],
    ["yellow", "M24 21a5 5 0 1 0 .01 0z"]
  ],
  "climb": [
    ["red", "M5 35h11v9H5z"],
    ["blue", "M18 29h12v15H18z"],
    ["yellow", "M32 22h11v22H32z"],
    ["green", "m4 24 22-13-3-5 15-1-7 14-2-4L7 28z"]
  ],
  "eye": [
    ["white", "M3 27q21-27 42 0-21 23-42 0z"],
    ["green", "M24 17a9 9 0 1 0 .01 0z"],
    ["black", "M24 23a3 3 0 1 0 .01 0zM24 4v5M10 8l3 5M38 8l-3 5"]
  ],
  "flag": [
    ["red", "M12 8c10-7 18 6 31 0l-5 10 5 9c-13 6-21-7-31 0z"],
    ["yellow", "M7 6a2.5 2.5 0 0 1 5 0v38H7z"]
  ],
  "flame": [
    ["red", "M23 3c2 10 17 14 17 27a16 15 0 0 1-32 0c0-5 2-9 6-13l3 6c4-6 2-13 6-20z"],
    ["yellow", "M25 24c1 5 7 7 7 13a8 8 0 0 1-16 0c0-5 6-7 9-13z"]
  ],
  "rosette": [
    ["red", "m15 28-6 14 7-1 4 5 4-14 4 14 4-5 7 1-6-14z"],
    ["blue", "M24 3a15 15 0 1 0 .01 0z"],
    ["yellow", "m24 7.5 3.2 6.5 7 1-5 5 1.2 7-6.4-3.3-6.4 3.3 1.2-7-5-5 7-1z"]
  ],
  "stopwatch": [
    ["red", "M18 3h12v5h-3v5h-6V8h-3z"],
    ["yellow", "M24 11a17 17 0 1 0 .01 0z"],
    ["white", "M24 16a12 12 0 1 0 .01 0z"],
    ["red", "M24 28V16a12 12 0 0 1 10.4 6z"]
  ],
  "team": [
    ["blue", "M11 11a5 5 0 1 0 .01 0zM2 36c0-17 18-17 18 0z"],
    ["red", "M37 11a5 5 0 1 0 .01 0zM28 36c0-17 18-17 18 0z"],
    ["yellow", "M24 11a6.5 6.5 0 1 0 .01 0zM12 42c0-21 24-21 24 0z"]
  ],
  "tiles": [
    ["white", "M11 4h26q7 0 7 7v26q0 7-7 7H11q-7 0-7-7V11q0-7 7-7z"],
    ["red", "M10 10h11v11H10z"],
    ["yellow", "M32.5 9.5a6 6 0 1 0 .01 0z"],
    ["green", "m15.5 25.5 7 7-7 7-7-7z"],
    ["blue", "M32.5 26.5a6 6 0 1 0 .01 0z"]
  ],
  "trophy": [
    ["white", "M13 9H4q0 14 12 15h16q12-1 12-15z"],
    ["yellow", "M12 4h24c0 15-2 23-9 26v7h-6v-7c-7-3-9-11-9-26z"],
    ["red", "M14 37h20v7H14z"]
  ],
  "turn": [
    ["purple", "M40 36A20 20 0 1 1 37 9l5-4 2 16-16-3 4-4a13 13 0 1 0 2.5 18z"],
    ["yellow", "m23 16 8 8-8 8-8-8z"]
  ]
};
