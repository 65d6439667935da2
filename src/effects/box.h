// An axis-aligned box. 축에 나란한 상자입니다.
#ifndef TUSI_BOX_H
#define TUSI_BOX_H

/// Two opposite corners, in metres. 마주 보는 두 꼭짓점이며, 단위는 미터입니다.
typedef struct tusi_box {
    float min[3], max[3];
} tusi_box;

#endif
