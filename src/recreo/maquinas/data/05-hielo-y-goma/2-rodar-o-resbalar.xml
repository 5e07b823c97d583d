<?xml version="1.0" ?>
<Stage setting="snow" gravity="9.8" maxtime="0" a="114480" b="60" c="2604" d="3" width="1800" height="700" format="2" id="07a1824f-0d86-54c3-8e85-a47c48cd0c2b" name="¿Rodar o resbalar?" hint="Las dos laderas tienen la misma forma. ¿Por cuál saldrá más rápido la pelota?" hint2="La tierra hace girar la pelota, y girar se lleva parte de la energía. En el hielo solo resbala." hint3="Pon un punto fijo bajo la pelota, a su derecha, y únelo a la cima con una plataforma inclinada hacia el hielo." idea="Desde la misma altura, resbalar da más velocidad que rodar, porque al rodar parte de la energía va al giro.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="200" minlength="40" number="2" price="50"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="15" minradius="5" number="2" price="10"/>
    <Ball posx="950" posy="70" radiusposx="965" radiusposy="70" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="85" posy="390" radiusposx="127" radiusposy="390" radius="42" maxradius="0" minradius="0"/>
        <ExitArea posx="1715" posy="390" radiusposx="1757" radiusposy="390" radius="42" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="900" posy="170" radiusposx="910" radiusposy="170" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ice">
            <Vertex posx="900" posy="165"/>
            <Vertex posx="725.2" posy="340.2"/>
            <Vertex posx="717.5" posy="347.5"/>
            <Vertex posx="709.3" posy="354.2"/>
            <Vertex posx="700.8" posy="360.5"/>
            <Vertex posx="691.8" posy="366.2"/>
            <Vertex posx="682.6" posy="371.3"/>
            <Vertex posx="673" posy="375.8"/>
            <Vertex posx="663.1" posy="379.7"/>
            <Vertex posx="653.1" posy="383.1"/>
            <Vertex posx="642.8" posy="385.7"/>
            <Vertex posx="632.4" posy="387.8"/>
            <Vertex posx="621.9" posy="389.2"/>
            <Vertex posx="611.4" posy="389.9"/>
            <Vertex posx="600.8" posy="389.9"/>
            <Vertex posx="590.2" posy="389.4"/>
            <Vertex posx="579.7" posy="388.1"/>
            <Vertex posx="569.2" posy="386.2"/>
            <Vertex posx="559" posy="383.6"/>
            <Vertex posx="548.9" posy="380.5"/>
            <Vertex posx="539" posy="376.7"/>
            <Vertex posx="529.3" posy="372.2"/>
            <Vertex posx="520" posy="367.2"/>
            <Vertex posx="514" posy="390"/>
            <Vertex posx="548" posy="470"/>
            <Vertex posx="522" posy="560"/>
            <Vertex posx="540" posy="630"/>
            <Vertex posx="500" posy="700"/>
            <Vertex posx="900" posy="700"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="900" posy="165"/>
            <Vertex posx="1074.8" posy="340.2"/>
            <Vertex posx="1082.5" posy="347.5"/>
            <Vertex posx="1090.7" posy="354.2"/>
            <Vertex posx="1099.2" posy="360.5"/>
            <Vertex posx="1108.2" posy="366.2"/>
            <Vertex posx="1117.4" posy="371.3"/>
            <Vertex posx="1127" posy="375.8"/>
            <Vertex posx="1136.9" posy="379.7"/>
            <Vertex posx="1146.9" posy="383.1"/>
            <Vertex posx="1157.2" posy="385.7"/>
            <Vertex posx="1167.6" posy="387.8"/>
            <Vertex posx="1178.1" posy="389.2"/>
            <Vertex posx="1188.6" posy="389.9"/>
            <Vertex posx="1199.2" posy="389.9"/>
            <Vertex posx="1209.8" posy="389.4"/>
            <Vertex posx="1220.3" posy="388.1"/>
            <Vertex posx="1230.8" posy="386.2"/>
            <Vertex posx="1241" posy="383.6"/>
            <Vertex posx="1251.1" posy="380.5"/>
            <Vertex posx="1261" posy="376.7"/>
            <Vertex posx="1270.7" posy="372.2"/>
            <Vertex posx="1280" posy="367.2"/>
            <Vertex posx="1286" posy="390"/>
            <Vertex posx="1252" posy="470"/>
            <Vertex posx="1278" posy="560"/>
            <Vertex posx="1260" posy="630"/>
            <Vertex posx="1300" posy="700"/>
            <Vertex posx="900" posy="700"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="165" posy="416"/>
            <Vertex posx="145" posy="430"/>
            <Vertex posx="0" posy="430"/>
            <Vertex posx="0" posy="700"/>
            <Vertex posx="160" posy="700"/>
            <Vertex posx="125" posy="630"/>
            <Vertex posx="155" posy="570"/>
            <Vertex posx="135" posy="490"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1635" posy="416"/>
            <Vertex posx="1655" posy="430"/>
            <Vertex posx="1800" posy="430"/>
            <Vertex posx="1800" posy="700"/>
            <Vertex posx="1640" posy="700"/>
            <Vertex posx="1675" posy="630"/>
            <Vertex posx="1645" posy="570"/>
            <Vertex posx="1665" posy="490"/>
        </Terrain>
        <Terrain material="ice">
            <Vertex posx="0" posy="430"/>
            <Vertex posx="2" posy="408"/>
            <Vertex posx="10" posy="386"/>
            <Vertex posx="21" posy="367"/>
            <Vertex posx="36" posy="351"/>
            <Vertex posx="55" posy="338"/>
            <Vertex posx="76" posy="329"/>
            <Vertex posx="98" posy="325"/>
            <Vertex posx="120" posy="326"/>
            <Vertex posx="117" posy="346"/>
            <Vertex posx="99" posy="345"/>
            <Vertex posx="81" posy="348"/>
            <Vertex posx="64" posy="355"/>
            <Vertex posx="49" posy="366"/>
            <Vertex posx="37" posy="379"/>
            <Vertex posx="28" posy="395"/>
            <Vertex posx="22" posy="412"/>
            <Vertex posx="20" posy="430"/>
        </Terrain>
        <Terrain material="ice">
            <Vertex posx="1800" posy="430"/>
            <Vertex posx="1798" posy="408"/>
            <Vertex posx="1790" posy="386"/>
            <Vertex posx="1779" posy="367"/>
            <Vertex posx="1764" posy="351"/>
            <Vertex posx="1745" posy="338"/>
            <Vertex posx="1724" posy="329"/>
            <Vertex posx="1702" posy="325"/>
            <Vertex posx="1680" posy="326"/>
            <Vertex posx="1683" posy="346"/>
            <Vertex posx="1701" posy="345"/>
            <Vertex posx="1719" posy="348"/>
            <Vertex posx="1736" posy="355"/>
            <Vertex posx="1751" posy="366"/>
            <Vertex posx="1763" posy="379"/>
            <Vertex posx="1772" posy="395"/>
            <Vertex posx="1778" posy="412"/>
            <Vertex posx="1780" posy="430"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="780" posy="30"/>
            <Vertex posx="1020" posy="30"/>
            <Vertex posx="1020" posy="210"/>
            <Vertex posx="780" posy="210"/>
        </Zone>
    </ZoneCollection>
</Stage>
