// The numbers that the chapel shares with its painter, shaders/paint/chapel.glsl.
#ifndef TUSI_SCENES_QUEUES_CHAPEL_SHEETS_H
#define TUSI_SCENES_QUEUES_CHAPEL_SHEETS_H

// The texture's layers.
#define SHEET_RUBY_GLASS 0
#define SHEET_AMBER_GLASS 1
#define SHEET_SKY 2
#define SHEET_AISLE_GLASS 3
#define SHEET_GATE 4
#define SHEET_COUNT 5

// Metres: each window of the apse, and the arch of each aisle.
#define APSE_WIDTH 0.9F
#define APSE_HEIGHT 2.2F
#define AISLE_WIDTH 1.5F
#define AISLE_HEIGHT 2.7F

#endif
