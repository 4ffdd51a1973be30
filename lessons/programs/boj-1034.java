// boj-1034: find the largest group of equal rows that K flips can light.
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        // Only equal rows can be lit together, so count each kind of row.
        Map<String, Integer> groups = new HashMap<>();
        for (int r = 0; r < n; r++) {
            String row = in.next();
            groups.put(row, groups.getOrDefault(row, 0) + 1);
        }
        int k = in.nextInt();
        int best = 0;
        for (String row : groups.keySet()) {
            int zeros = 0;
            for (int c = 0; c < m; c++) {
                if (row.charAt(c) == '0') zeros++;
            }
            // Each 0 takes one flip, and the spare flips must cancel in pairs.
            if (zeros <= k && (k - zeros) % 2 == 0) best = Math.max(best, groups.get(row));
        }
        System.out.println(best);
    }
}
