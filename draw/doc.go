// Package draw pictures one step of a solution: as an image drawn with gg, as
// SVG, or in characters. Package export makes animations and files from it.
//
// This package is the public face of internal/draw. There, package content decides what a
// picture says. Package layout gives the board and the panels their places, and they add
// shapes to a scene. internal/draw/raster/mask.go draws each shape with gg.
package draw
