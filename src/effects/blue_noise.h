// A tile of blue noise, for a dither that shows no pattern.
//
// 무늬가 드러나지 않는 디더에 쓰는 블루 노이즈 타일입니다.
#ifndef TUSI_BLUE_NOISE_H
#define TUSI_BLUE_NOISE_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TUSI_BLUE_NOISE_SIZE 32

/// Fills a tile that repeats without a seam, row by row. Each value from 0 to 255 occurs four
/// times, and the result is the same on every machine. It takes a few milliseconds: call it once.
///
/// 이음매 없이 반복되는 타일을 행 순서로 채웁니다. 0부터 255까지의 값이 네 번씩 나오며, 결과는 어느
/// 기기에서나 같습니다. 몇 밀리초가 걸리므로 한 번만 호출하세요.
void tusi_blue_noise(uint8_t ranks[TUSI_BLUE_NOISE_SIZE * TUSI_BLUE_NOISE_SIZE]);

#ifdef __cplusplus
}
#endif

#endif
