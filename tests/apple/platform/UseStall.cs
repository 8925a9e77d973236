// Only compiled.
using Stall;

sealed class Seller : ISTLCounterDelegate
{
    public nint Counter(STLCounter counter, nint index) => index * 2;

    public static UIKit.UIView Open(UIKit.UIView square)
    {
        Foundation.NSObject till = new CardTill();
        var counter = new STLCounter("fish", (STLTill)till) { Delegate = new Seller(), Mood = STLMood.STLMoodBusy };
        counter.Stock(new STLTill());
        counter.Sweep();
        return square.StlNearestCounter() ?? counter;
    }
}
