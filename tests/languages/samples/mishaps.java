class Solution {
    static int calls;

    int depth(int left) {
        return left == 0 ? 0 : 1 + depth(left - 1);
    }

    public Object misbehave(String[] words) {
        switch (words[0]) {
            case "state": return ++calls;
            case "deep": return depth(10_000);
            case "print": System.out.println("int 0\n7"); System.err.print("é"); return 1;
            case "throw": System.out.print("so far"); return new ArrayList<Integer>().get(3);
            case "overflow": return depth(-1);
            case "exit": System.exit(0);
            case "fail": System.exit(3);
            case "loop": while (true) calls++;
            case "flood": while (true) System.out.println("again and again");
            case "hoard": for (var all = new LinkedList<int[]>(); ; ) all.add(new int[2]);
            case "grab": return new long[1 << 30].length;
            case "bool": return true;
            case "fraction": return 2.5;
            case "infinite": return Double.POSITIVE_INFINITY;
            case "text": return "4";
            case "huge": return BigInteger.TEN.pow(30);
            default: return null;
        }
    }
}
