// Starts a SOAP player: the program named by the first argument, or else the one that was compiled
// with this file. It gets the arguments that follow "--".

using System;
using System.Linq;
using System.Net;
using System.Reflection;
using System.Runtime.ExceptionServices;

class TurnirLauncher : IWebRequestCreate
{
    static readonly string Endpoint = "http://127.0.0.1:" + Environment.GetEnvironmentVariable("TURNIR_PORT");

    // Every request goes to this game's endpoint, whatever address was compiled in.
    public WebRequest Create(Uri address)
    {
        return WebRequest.CreateDefault(new Uri(Endpoint + address.PathAndQuery));
    }

    static int Main(string[] args)
    {
        WebRequest.DefaultWebProxy = null;
        WebRequest.RegisterPrefix("http://", new TurnirLauncher());
        WebRequest.RegisterPrefix("https://", new TurnirLauncher());
        ServicePointManager.Expect100Continue = false;
        ServicePointManager.UseNagleAlgorithm = false;
        WarmUp();

        int separator = Array.IndexOf(args, "--");
        string[] playersArgs = args.Skip(separator + 1).ToArray();
        MethodInfo main = separator > 0 ? Assembly.LoadFrom(args[0]).EntryPoint : OwnMain();
        try
        {
            object result = main.Invoke(null, main.GetParameters().Length > 0 ? new object[] { playersArgs } : null);
            if (result is System.Threading.Tasks.Task) ((System.Threading.Tasks.Task)result).Wait();
            return result is int ? (int)result : 0;
        }
        catch (TargetInvocationException e)
        {
            // Left unhandled, it ends the program at once. A return would wait for the player's other threads.
            ExceptionDispatchInfo.Capture(e.InnerException).Throw();
            throw; // never reached, but the compiler does not know that
        }
    }

    // The runtime compiles its own XML and HTTP code at first use, which would fall on the first move's clock.
    static void WarmUp()
    {
        var service = new TurnirWarmUp.EhoGame { Url = Endpoint + "/warm-up" };
        string session, text;
        int column;
        service.StartGame("", "", out session, out column, out text);
        service.MakeMove(session, column, out column, out text);
    }

    static MethodInfo OwnMain()
    {
        return typeof(TurnirLauncher).Assembly.GetTypes().Where(type => type != typeof(TurnirLauncher))
            .SelectMany(type => type.GetMethods(BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic))
            .First(method => method.Name == "Main");
    }
}
