// The one view of this module instance, for the files that add exports.
#ifndef TUSI_PLATFORM_WEB_VIEW_H
#define TUSI_PLATFORM_WEB_VIEW_H

#include "app/app.h"
#include "model/model.h"

/// NULL until view_open() has succeeded.
app *view_app(void);

/// What view_open() builds its scene with.
stand_ins *view_stand_ins(void);

#endif
