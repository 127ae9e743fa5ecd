package my.project;

public class Igralec {
    static { System.out.print("early"); }
    public String Ime = "Žiga Шопов";
    int x;
    java.util.List<byte[]> held = new java.util.ArrayList<>();
    public void zacni_igro(int w, int h, int m) throws Exception {
        while (w == 2 || w == 4 && held.size() < 100) held.add(new byte[1 << 20]);
        for (int i = 0; w == 4 && i < 500; i++) held.set(i % 100, new byte[1 << 20]);
        while (w == 3) { }
        if (w == 5) throw new Exception("boom");
    }
    public int[] naslednja_poteza() { System.out.println("open 9 9"); return new int[] {x, 0}; }
    public void izid(int a, int b, boolean mine, int count) { x++; }
    public void konec_igre(String why) { System.out.println("late"); }
}
