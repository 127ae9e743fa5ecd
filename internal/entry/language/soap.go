package language

import (
	"bytes"
	_ "embed"
	"fmt"
	"slices"
	"strings"
)

// Proxy is the client class of the EhoGame service, in C#.
//
//go:embed soap/EhoGame.cs
var Proxy []byte

//go:embed soap/Launcher.cs
var launcher []byte

// EndpointSetting names the port of a SOAP player's own endpoint in its environment,
// and WarmUpPath is where its launcher makes the calls that are no part of the game.
const (
	EndpointSetting = "TURNIR_PORT"
	WarmUpPath      = "/warm-up"
)

// soapRecipe builds a SOAP player behind our launcher, which leads its calls to the
// endpoint and warms the runtime up.
func soapRecipe(t *Toolchain, p *Project, options []string) Recipe {
	o := p.Language.Outline(p.Files)
	var program []string
	ours := []string{"turnir-launcher.cs", "turnir-warm-up.cs"}
	if !p.Language.Compiles(p.Main) {
		program = arguments(p.Main)
	} else if !slices.ContainsFunc(p.Used, func(file string) bool { return o.Declares(file, "EhoGame") }) {
		// The generated class has not been sent along, so ours stands in for it.
		p.Files["turnir-proxy.cs"] = standIns(p)
		ours = append(ours, "turnir-proxy.cs")
	}
	p.Files["turnir-launcher.cs"], p.Files["turnir-warm-up.cs"] = launcher, bytes.ReplaceAll(Proxy, []byte("EhoWebService"), []byte("TurnirWarmUp"))
	// A client from Add Service Reference has its binding in the program's settings.
	for _, settings := range []string{sibling(p.Main, "app.config"), sibling(p.Main, "App.config"), p.Main + ".config"} {
		if p.Files[settings] != nil {
			p.Files[assembly+".config"] = p.Files[settings]
		}
	}
	return Recipe{t.compile(options, []string{"-main:TurnirLauncher"}, arguments(p.sources()...), ours), func(memory int64) Command {
		run := t.runAssembly(assembly)(memory)
		// Otherwise Mono would start a compiler for a serializer that is used often.
		run.Args, run.Env = append(run.Args, program...), append(run.Env, "MONO_XMLSERIALIZER_THS=no")
		return run
	}}
}

// standIns declares the class in each namespace in which the sources may look for it.
func standIns(p *Project) []byte {
	source := []byte("class EhoGame : TurnirWarmUp.EhoGame {}\n")
	declared := map[string]bool{}
	mention := pattern(`(?m)([\w.]+)\.EhoGame\b|^\s*using\s+([\w.]+)\s*;`)
	for _, file := range p.sources() {
		for _, m := range mention.FindAllSubmatch(p.scan(file).code, -1) {
			if space := string(m[1]) + string(m[2]); !strings.HasPrefix(space, "System") && !declared[space] {
				declared[space] = true
				source = fmt.Appendf(source, "namespace %s { class EhoGame : TurnirWarmUp.EhoGame {} }\n", space)
			}
		}
	}
	return source
}
