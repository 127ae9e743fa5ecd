//go:build !linux

package process

func withBusyPolling(pipe Pipe) Pipe { return pipe }
