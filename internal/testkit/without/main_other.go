//go:build !linux

package main

func main() { panic("only Linux has these layers") }
