// Package draw pictures one step of a solution: as an image drawn with gg, as
// SVG, or in characters. Package export makes animations and files from it.
//
// The work is done under internal/draw. There, content decides what a picture says,
// layout gives the board and the panels their places, those add shapes to a scene,
// and internal/draw/raster/mask.go draws each shape with gg.
package draw
