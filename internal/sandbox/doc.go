// Package sandbox runs other people's programs, and the compilers that read
// their sources, so that they can do nothing but compute.
//
// The program starts as a shim, a copy of this binary, which drops its privileges
// layer by layer and then replaces itself with the program:
//
//  1. Namespaces. Its file tree holds only the system's programs, its toolchain and
//     its own files. It sees no other process and no network. Root becomes nobody.
//  2. Landlock. The kernel refuses every other file, even with no namespaces.
//  3. Seccomp. Only listed system calls work. A player can start threads but not
//     processes; a compiler can do both, and write in its own folder.
//
// The first two layers each hide files on their own, so a program is confined if
// seccomp and either of them is in force. [Probe] tries the layers to
// find out which of them work on this machine.
//
// The shim reports over a socket that closes when the program is executed. So a
// failure to confine is always ours, and never looks like the program's crash.
//
// Package jail applies the layers. CPU time, memory and threads are measured by package process.
package sandbox
