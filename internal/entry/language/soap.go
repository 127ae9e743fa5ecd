package language

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
)

// EndpointSetting names the port of a SOAP player's own endpoint in its environment.
const EndpointSetting = "TURNIR_PORT"

// warmUpSpace is the namespace of the launcher's own copy of the service's client.
const warmUpSpace = "TurnirWarmUp"

// soapRecipe builds a SOAP player behind its service's launcher, which leads its calls to the
// endpoint and warms the runtime up.
func soapRecipe(t *Toolchain, p *Project, options []string) Recipe {
	service := p.Service
	outline := p.Language.Outline(p.Files)
	declaresClient := func(file string) bool { return outline.Declares(file, service.Class) }
	var program []string
	ours := []string{"turnir-launcher.cs", "turnir-warm-up.cs"}
	if !p.Language.Compiles(p.Main) {
		program = arguments(p.Main)
	} else if !slices.ContainsFunc(p.Used, declaresClient) {
		// The generated class has not been sent along, so ours stands in for it.
		p.Files["turnir-proxy.cs"] = standIns(p)
		ours = append(ours, "turnir-proxy.cs")
	}
	p.Files["turnir-launcher.cs"] = service.Launcher
	p.Files["turnir-warm-up.cs"] = bytes.ReplaceAll(service.Proxy, []byte(service.Namespace), []byte(warmUpSpace))
	// A client from Add Service Reference has its binding in the program's settings.
	settingsFiles := []string{sibling(p.Main, "app.config"), sibling(p.Main, "App.config"), p.Main + ".config"}
	for _, settings := range settingsFiles {
		if p.Files[settings] != nil {
			p.Files[assembly+".config"] = p.Files[settings]
		}
	}
	compile := t.compile(options, []string{"-main:TurnirLauncher"}, arguments(p.sources()...), ours)
	return Recipe{compile, func(memory int64) Command {
		run := t.runAssembly(assembly)(memory)
		run.Args = append(run.Args, program...)
		// Otherwise Mono would start a compiler for a serializer that is used often.
		run.Env = append(run.Env, "MONO_XMLSERIALIZER_THS=no")
		return run
	}}
}

// standIns declares the service's client in each namespace in which the sources may look for it.
func standIns(p *Project) []byte {
	class := fmt.Sprintf("class %s : %s.%[1]s {}", p.Service.Class, warmUpSpace)
	source := []byte(class + "\n")
	declared := map[string]bool{}
	mention := pattern(`(?m)([\w.]+)\.` + p.Service.Class + `\b|^\s*using\s+([\w.]+)\s*;`)
	for _, file := range p.sources() {
		for _, match := range mention.FindAllSubmatch(p.scan(file).code, -1) {
			space := string(match[1]) + string(match[2]) // only one of the two groups has matched
			if !strings.HasPrefix(space, "System") && !declared[space] {
				declared[space] = true
				source = fmt.Appendf(source, "namespace %s { %s }\n", space, class)
			}
		}
	}
	return source
}
