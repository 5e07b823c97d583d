<?xml version="1.0" ?>
<Stage setting="snow" gravity="9.8" maxtime="0" a="115560" b="60" c="4159" d="5" width="1000" height="600" format="2" id="66efd1ef-2854-5e4f-86b3-684eaf3c20c0" name="Bajo los carámbanos" hint="Los carámbanos cierran el paso. ¿Dónde debe rebotar la pelota para subir por el otro lado?" hint2="El rebote es como un espejo: la pelota sale de la goma casi con el mismo ángulo con que llega." hint3="Haz una rampa suave desde el punto fijo y sujétala con otro. Apunta a la goma, bajo el carámbano más largo." idea="En un buen rebote, el ángulo de salida es casi igual al de llegada, como el de la luz en un espejo.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="260" minlength="40" number="2" price="50"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="15" minradius="5" number="2" price="10"/>
    <Ball posx="130" posy="80" radiusposx="145" radiusposy="80" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="880" posy="345" radiusposx="925" radiusposy="345" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="90" posy="130" radiusposx="100" radiusposy="130" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="60"/>
            <Vertex posx="45" posy="55"/>
            <Vertex posx="70" posy="95"/>
            <Vertex posx="90" posy="130"/>
            <Vertex posx="72" posy="190"/>
            <Vertex posx="84" posy="300"/>
            <Vertex posx="60" posy="400"/>
            <Vertex posx="85" posy="500"/>
            <Vertex posx="70" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="265" posy="600"/>
            <Vertex posx="285" posy="560"/>
            <Vertex posx="275" posy="520"/>
            <Vertex posx="330" posy="505"/>
            <Vertex posx="350" posy="540"/>
            <Vertex posx="620" posy="540"/>
            <Vertex posx="650" posy="500"/>
            <Vertex posx="680" posy="440"/>
            <Vertex posx="668" posy="385"/>
            <Vertex posx="700" posy="370"/>
            <Vertex posx="740" posy="390"/>
            <Vertex posx="1000" posy="390"/>
            <Vertex posx="1000" posy="600"/>
        </Terrain>
        <Terrain material="rubber">
            <Vertex posx="330" posy="505"/>
            <Vertex posx="650" posy="505"/>
            <Vertex posx="640" posy="535"/>
            <Vertex posx="610" posy="555"/>
            <Vertex posx="370" posy="555"/>
            <Vertex posx="340" posy="535"/>
        </Terrain>
        <Terrain material="ice">
            <Vertex posx="345" posy="20"/>
            <Vertex posx="650" posy="20"/>
            <Vertex posx="625" posy="60"/>
            <Vertex posx="605" posy="150"/>
            <Vertex posx="580" posy="90"/>
            <Vertex posx="555" posy="160"/>
            <Vertex posx="535" posy="260"/>
            <Vertex posx="515" posy="205"/>
            <Vertex posx="490" posy="350"/>
            <Vertex posx="462" posy="215"/>
            <Vertex posx="445" posy="250"/>
            <Vertex posx="420" posy="120"/>
            <Vertex posx="395" posy="80"/>
            <Vertex posx="375" posy="130"/>
            <Vertex posx="355" posy="50"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="285" posy="0"/>
            <Vertex posx="1000" posy="0"/>
            <Vertex posx="1000" posy="150"/>
            <Vertex posx="950" posy="125"/>
            <Vertex posx="900" posy="70"/>
            <Vertex posx="800" posy="80"/>
            <Vertex posx="720" posy="48"/>
            <Vertex posx="640" posy="52"/>
            <Vertex posx="560" posy="36"/>
            <Vertex posx="470" posy="48"/>
            <Vertex posx="390" posy="34"/>
            <Vertex posx="325" posy="40"/>
        </Terrain>
        <Terrain material="ice">
            <Vertex posx="985" posy="390"/>
            <Vertex posx="981" posy="361"/>
            <Vertex posx="971" posy="335"/>
            <Vertex posx="954" posy="311"/>
            <Vertex posx="932" posy="293"/>
            <Vertex posx="906" posy="281"/>
            <Vertex posx="877" posy="275"/>
            <Vertex posx="848" posy="277"/>
            <Vertex posx="821" posy="286"/>
            <Vertex posx="830" posy="304"/>
            <Vertex posx="852" posy="297"/>
            <Vertex posx="876" posy="295"/>
            <Vertex posx="899" posy="300"/>
            <Vertex posx="921" posy="310"/>
            <Vertex posx="939" posy="325"/>
            <Vertex posx="953" posy="344"/>
            <Vertex posx="962" posy="366"/>
            <Vertex posx="965" posy="390"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="70" posy="60"/>
            <Vertex posx="340" posy="60"/>
            <Vertex posx="340" posy="330"/>
            <Vertex posx="70" posy="330"/>
        </Zone>
    </ZoneCollection>
</Stage>
