using Martlet;
using Orchard;

var gate = new Spot(0, 0);
var tree = new Tree("Cox", new Spot(30, 40)) { Nickname = "Old Faithful" };
Console.WriteLine($"{tree.Nickname} stands {gate.Distance(tree.Spot)} m from the gate.");

try
{
    tree.Harvest();
}
catch (SwiftException<HarvestError> failure)
{
    Console.WriteLine($"No harvest yet: {failure.Error}.");
}

tree.Grow(years: 4);
using var basket = new Basket();
foreach (var fruit in tree.Harvest())
    basket.Add(fruit);
basket.Add(new Fruit("Bramley", ripeness: Ripeness.Overripe));

Console.WriteLine($"Picked {basket.Contents.Count} apples: {string.Join(" and ", basket.Varieties())}.");
Console.WriteLine($"The heaviest is {basket.Heaviest?.Label()}.");
Console.WriteLine($"They make {Globals.LitresOfJuice(basket.TotalGrams):0.00} litres of juice.");
