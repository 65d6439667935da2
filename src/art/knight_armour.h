// The knight's shapes, as tables.
#ifndef TUSI_ART_KNIGHT_ARMOUR_H
#define TUSI_ART_KNIGHT_ARMOUR_H

#include "model/loft.h"

/// Indices into a style's palette.
enum knight_brush {
    PLATE,
    SEAM,     ///< Thin edging.
    ORNAMENT, ///< Broad fittings.
    MAIL,
    GLOVE,
    LEATHER,
    CLOTH,
    LINING,
    SLIT,
    BLADE,
    FIELD,  ///< The shield's face.
    BOARDS, ///< The back of the hero's shield, which faces away from most light.
    KNIGHT_BRUSHES
};

typedef struct outfit {
    const loft *lofts;
    int count;
    int paired; ///< So many lofts, from the first, are also mirrored onto his right.
} outfit;

/// Each style wears `knight_body` and its own outfit. `knight_shadow` stands in for either.
extern const outfit knight_body, knight_hero, knight_sentry, knight_shadow;

#endif
